const SPEAKER = "M3 9.5h4L12 5v14l-5-4.5H3z";
const PATHS = {
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  chart: "M4 4v16h16M8 15l4-6 3 3 5-6",
  hourglass: "M6 3h12l-6 9 6 9H6l6-9z",
  close: "M6 6l12 12M18 6 6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  question: "M8 9a4 4 0 1 1 6 3.4c-1.3.7-2 1.4-2 2.6M12 19v.1",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  count: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .1 0z",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  cards: "M11 4h8a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1h-8a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM7 7 3 8l3.5 13L13 19.5",
  talk: "M5 5h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-8l-4 4v-4H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2z",
  sound: `${SPEAKER}M16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}M16 9l6 6M22 9l-6 6`,
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  book: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.5 5 4 5M17 6h3.5c0 3-1.5 5-4 5M12 14v5M8 20h8",
  sliders: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 1 0 .1 0zM9 14.5a2.5 2.5 0 1 0 .1 0z",
  screen: "M3 4h18M5 4v11h14V4M12 15v3M8 21l4-3 4 3",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  plus: "M12 5v14M5 12h14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  share: "M12 15V4M8 7l4-4 4 4M8 11H5v9h14v-9h-3",
  file: "M12 4v11M8 12l4 4 4-4M5 20h14",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
