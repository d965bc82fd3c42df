import "../../parts/pictures.css";
import type { Spot } from "../../parts/pictures";

export const Sheep = ({ x, y, turn = 1 }: Spot) => (
  <g transform={`translate(${x} ${y}) scale(${turn} 1)`}>
    <path class="line" d="M-5-4v4M4-4v4" />
    <path class="white" d="M-8-5a4 4 0 0 1 1-7 5 5 0 0 1 7-1 5 5 0 0 1 7 2 4 4 0 0 1-1 7q-8 2-14-1" />
    <ellipse class="dark" cx="9.5" cy="-8" rx="2.4" ry="3.6" transform="rotate(-28 9.5 -8)" />
  </g>
);

const Window = ({ x, y }: Spot) => (
  <g transform={`translate(${x} ${y})`}>
    <path class="lit" d="M0 0h12v13H0z" />
    <path class="bars" d="M0 0h12v13H0zM6 0v13M0 5h12" />
  </g>
);

/** An inn on the dyke. A phone shows the middle 480 units, and wider screens more of the coast. */
export const Coast = () => (
  <svg class="picture coast" viewBox="-1000 0 2000 140" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <circle class="sun" cx="92" cy="82" r="24" />
    <path class="sea" d="M-1000 88h2000v52h-2000z" />
    <path
      class="glitter"
      d="M72 93h40M80 99h26M86 105h12M-34 100h16M250 98h22M300 104h14M470 99h26M560 105h18M-330 97h20M-560 100h24M700 98h30M-760 99h26"
    />
    <path class="far" d="M330 88q22-6 38-7l5-7h14l5 7q20 1 42 7zM590 88q18-5 30-6l4-6h10l4 6q16 1 30 6z" />
    <path
      class="gull"
      d="M22 44q6-6 11 1 5-7 11-3M132 36q4-4 8 1 4-5 8-2M-318 38q6-6 11 1 5-7 11-3M318 40q6-6 11 1 5-7 11-3M346 28q4-4 8 1 4-5 8-2"
    />
    <path class="dark" d="M2 90h34l-5 7H7z" />
    <path class="brick" d="M19 88V60q-11 12-14 28zM21 88V64l14 24z" />
    <path class="grass" d="M-1000 114q300-10 560-3 200-9 350-2 110 10 200 6 90-10 200 0 300 8 690-2v27h-2000z" />
    <g transform="translate(-430 112)">
      <path class="thatch" d="m-16 0 7-48q9-13 18 0l7 48z" />
      <path class="brick" d="M-17-12h34V2h-34z" />
      <path
        class="wood"
        transform="translate(0 -48) rotate(24)"
        d="M-1-44h9v34H1v9h43v9H10V1H1v43h-9V10h7V1h-43v-9h34v7h9z"
      />
    </g>
    <path class="trunk" d="M-252 112q1-22 16-40M-248 92q-4-10 0-20" />
    <path class="leaves" d="M-264 76c-6-16 10-26 24-25 14-8 34-4 42 4-6 2-8 4-6 8-14 16-42 20-60 13" />
    <path class="steam" d="M-176 27c-3-9 12-7 12-15 0-5 8-6 14-6" />
    <path class="brick" d="M-181 31h10v14h-10zM-216 84h142v30h-142z" />
    <path class="thatch" d="m-224 88 26-46h106l26 46z" />
    <path class="leaves" d="m-201 47 3-6h106l3 6z" />
    <path
      class="straw"
      d="m-204 66-7 15M-192 54l-5 14M-184 68l-3 14M-174 54l-2 11M-114 54l2 11M-106 68l3 14M-98 54l5 14M-86 66l7 15"
    />
    <path class="brick" d="M-161 114V76l16-24 16 24v38z" />
    <path class="eaves" d="m-164 79 19-29 19 29" />
    <Window x={-207} y={93} />
    <Window x={-185} y={93} />
    <Window x={-117} y={93} />
    <Window x={-95} y={93} />
    <circle class="lit" cx="-145" cy="75" r="4.5" />
    <path class="white" d="M-154 114V97a9 9 0 0 1 18 0v17z" />
    <path class="leaves" d="M-152 114V98h14v16z" />
    <path class="lit" d="M-152 96.5a7 7 0 0 1 14 0z" />
    <path class="line" d="M-56 114V78h22M-56 86l8-8M-47 78v5M-37 78v5" />
    <rect class="pasteboard" x="-49" y="82" width="14" height="18" rx="2" />
    <path class="red" d="m-42 86 4 5-4 5-4-5z" />
    <path class="beam" d="m196 27 150-22v34z" />
    <path class="white" d="m184 112 5-76h14l5 76z" />
    <path class="red" d="m184 112 1-16h22l1 16zM186 81l1-15h18l1 15zM188 51l1-15h14l1 15z" />
    <path class="lit" d="M190 22h12v11h-12z" />
    <path class="dark" d="M185 33h22v4h-22zM187 23l9-10 9 10z" />
    <path class="near" d="M-1000 126q400-12 700-6 140-10 260 2 160 10 300 0 300-8 740 4v15h-2000z" />
    <Sheep x={46} y={122} />
    <Sheep x={128} y={120} turn={-1} />
    <Sheep x={282} y={118} />
    <Sheep x={410} y={121} turn={-1} />
    <Sheep x={-335} y={116} />
  </svg>
);
