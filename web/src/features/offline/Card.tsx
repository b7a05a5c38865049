import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../../ui/Icon";

interface Props {
  icon: IconName;
  title: string;
  children: ComponentChildren;
}

export function Card({ icon, title, children }: Props) {
  return (
    <section class="paper stack offline-card" aria-label={title}>
      <h2>
        <Icon name={icon} />
        {title}
      </h2>
      {children}
    </section>
  );
}
