const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  back: "M14 5l-7 7 7 7",
  next: "M10 5l7 7-7 7",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  plus: "M12 5v14M5 12h14",
  up: "M12 20V9M7 13l5-5 5 5M5 4h14",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  plane:
    "M12 3c1 0 1.5 1 1.5 2v4l7.5 5v2l-7.5-2v4l2 2v1L12 20l-3.5 1v-1l2-2v-4L3 16v-2l7.5-5V5c0-1 .5-2 1.5-2z",
  pencil: "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3",
  eraser: "M9 19l-5-5 10-10 7 7-8 8H9zM9 9l7 7M13 19h7",
  backspace: "M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6",
  strike: "M3 12h18M7 9V6h10v3M7 15v3h10v-3",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  check: "M5 13l5 5L19 7",
  cards: "M8 4h11v14H8zM5 7v14h11",
  bot: "M6 9h12v10H6zM12 9V5M10 13v2M14 13v2M3 13v3M21 13v3",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM5 20c1-6 13-6 14 0",
  people: "M9 5a3 3 0 100 6 3 3 0 000-6zM3 19c1-6 11-6 12 0M16 6a3 3 0 010 5M18 15c2 1 3 2 3 4",
  book: "M12 7C10 5 7 5 4 5v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2zv13",
  sliders: "M4 8h9M17 8h3M4 16h3M11 16h9M15 5v6M9 13v6",
  phone: "M8 3h8a1 1 0 011 1v16a1 1 0 01-1 1H8a1 1 0 01-1-1V4a1 1 0 011-1zM11 18h2",
  number: "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
  clock: "M12 4a8 8 0 100 16 8 8 0 000-16zM12 8v4l3 2",
  box: "M4 8l8-4 8 4v8l-8 4-8-4zM4 8l8 4 8-4M12 12v8",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  calendar: "M5 6h14v14H5zM5 10h14M9 4v3M15 4v3M9 15l2 2 4-4",
  search: "M11 5a6 6 0 100 12 6 6 0 000-12zM16 16l4 4",
  cup: "M8 4h8v6a4 4 0 01-8 0zM8 6H4c0 3 1 5 4 5M16 6h4c0 3-1 5-4 5M12 14v6M8 20h8",
  home: "M4 11l8-7 8 7M6 10v10h12V10",
  bell: "M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zM10 20h4M12 5V3",
  flag: "M6 21V4h12l-3 4 3 4H6",
  star: "M12 3l2.6 2.7h3.7v3.7L21 12l-2.7 2.6v3.7h-3.7L12 21l-2.6-2.7H5.7v-3.7L3 12l2.7-2.6V5.7h3.7z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
}

export function IconButton({ icon, label, ...rest }: IconButtonProps) {
  return (
    <button type="button" class="round" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
