import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { titleAlert } from "../../app/alerts";
import { href } from "../../app/place";
import { cameFrom } from "../../app/router";
import { common } from "../../app/words";
import { Icon } from "../Icon";
import { LanguageSwitch } from "./LanguageSwitch";

export function useTitle(title: string | null): void {
  const whole = title ? `${title} – ${common.ramz}` : common.ramz;
  useEffect(
    () => titleAlert.subscribe((alert) => (document.title = alert ? `${alert} | ${whole}` : whole)),
    [whole],
  );
}

/** A new screen takes the focus, so that a screen reader names it and Tab starts at its top. */
export function Heading({ children, ...rest }: { children: ComponentChildren; class?: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1} {...rest}>
      {children}
    </h1>
  );
}

export function HomeLink({ to = "/" }: { to?: string }) {
  const label = to === "/" ? common.home : common.back;
  return (
    <a class="round" href={href(to)} aria-label={label} title={label}>
      <Icon name="back" />
    </a>
  );
}

/** Returns to where one came from, or to `otherwise` if the visit began here. */
export function BackLink({ otherwise = "/" }: { otherwise?: string }) {
  const to = cameFrom.value ?? otherwise;
  const label = to === "/" ? common.home : common.back;
  return (
    <a class="round" href={href(to)} rel="prev" aria-label={label} title={label}>
      <Icon name="back" />
    </a>
  );
}

interface PageProps {
  title: string;
  /** Where the arrow leads if the visit began here. */
  back?: string;
  class?: string;
  children: ComponentChildren;
}

/** The frame of every screen but the home page and the table. */
export function Page({ title, back, children, ...rest }: PageProps) {
  useTitle(title);
  return (
    <main class={`page ${rest.class ?? ""}`}>
      <header class="title-row">
        <BackLink otherwise={back} />
        <Heading>{title}</Heading>
        <LanguageSwitch />
      </header>
      {children}
    </main>
  );
}

interface TroubleProps {
  message: string;
  onRetry?: () => void;
  /** More ways on. */
  children?: ComponentChildren;
}

export function Trouble({ message, onRetry, children }: TroubleProps) {
  return (
    <Page title={common.ramz}>
      <div class="paper stack centered">
        <p role="alert">{message}</p>
        {onRetry && (
          <button type="button" class="button primary" onClick={onRetry}>
            {common.retry}
          </button>
        )}
        {children}
        <a class="button" href={href("/")}>
          {common.home}
        </a>
      </div>
    </Page>
  );
}

/** A wait that has `stalled` offers a way out. */
export function Loading({ text = common.loading, stalled }: { text?: string; stalled?: boolean }) {
  return (
    <main class="loading">
      <Icon name="star" />
      <h1 aria-live="polite">{text}</h1>
      {stalled && (
        <a class="button" href={href("/")}>
          {common.home}
        </a>
      )}
    </main>
  );
}
