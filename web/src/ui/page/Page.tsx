import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { common } from "../../app/words";
import { LanguageSwitch } from "../../features/settings/Settings";
import { Icon } from "../Icon";

export function useTitle(title: string | null): void {
  const whole = title ? `${title} – ${common.ramz}` : common.ramz;
  useEffect(() => {
    document.title = whole;
  }, [whole]);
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
    <a class="round" href={to} aria-label={label} title={label}>
      <Icon name="back" />
    </a>
  );
}

interface PageProps {
  title: string;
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
        <HomeLink to={back} />
        <Heading>{title}</Heading>
        <LanguageSwitch />
      </header>
      {children}
    </main>
  );
}

export function Trouble({ message, onRetry }: { message: string; onRetry?: () => void }) {
  return (
    <Page title={common.ramz}>
      <div class="paper stack centered">
        <p role="alert">{message}</p>
        {onRetry && (
          <button type="button" class="button primary" onClick={onRetry}>
            {common.retry}
          </button>
        )}
        <a class="button" href="/">
          {common.home}
        </a>
      </div>
    </Page>
  );
}

export function Loading({ text = common.loading }: { text?: string }) {
  return (
    <main class="loading">
      <Icon name="star" />
      <h1>{text}</h1>
    </main>
  );
}
