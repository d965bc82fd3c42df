// The three rooms of a season, 800 units wide. A phone shows the middle 400.

import { PRIZES } from "./prizes";
import { oval, Shapes } from "./shapes";

const times = (count: number, path: (number: number) => string) =>
  Array.from({ length: count }, (_, number) => path(number)).join("");

/** Repeats a path of relative steps. */
const grid = (x: number, y: number, columns: number, step: number, path: string, rows = 1) =>
  times(columns * rows, (n) => `M${x + (n % columns) * step} ${y + Math.floor(n / columns) * step}${path}`);

/** The whole width, from here down. */
const below = (y: number) => `M-400 ${y}h800V220h-800`;

const boards = (y: number) =>
  `oak ${below(y)};shadow M-400 ${y}h800v4h-800;shadow 1 ${times(27, (n) => `M${(n - 13) * 30} ${y}L${(n - 13) * 48} 220`)}`;

const halo = (y: number) => [44, 32, 21].map((radius) => `glow ${oval(0, y, radius)}`).join(";");

// Furniture stands on its origin. What is the same on both sides is drawn for the left, and shown `twice`.
const CHAIRS = `shadow M0-11C-110-11-110 7 0 7;brown 3.5 M-13-50v-28M-78-66q5 24 4 38l-3 28M-50-26l1 26;brown 2 M-75-12h25;
  brown 5 M0-76q-7 0-13 2M0-65h-13;brown 6 M-77-64l3 20;brown 4 M-74-27h26;red 4.5 M-70-31h20`;
const GILT_CHAIRS = `shadow M0-11C-110-11-110 7 0 7;ochre 3.5 M-80-68q7 24 6 40q2 14-4 28M-51-26q4 10 0 26M-74-27h25;
  ochre ${oval(0, -66, 15, 17)};red ${oval(0, -66, 12, 14)};red 6 M-76-66l4 22M-69-32h18`;
const LAID = `felt ${oval(0, -46, 43, 10)};cream M-17-50h9l-1 7h-10M-4-51h9l1 7H-4M9-49h9l2 7H10;
  red 2.8 M-13-46.5h0M14.5-45.5h0;ink 2.8 M1-47.5h0;cream M-35-47l9-2 4 5-9 2;wine M-35-49l9-2 4 5-9 2`;
const BEER = "gold M32-58h8v12h-8;cream 4 M33.5-58h5;cream 1.4 M40-55q6 3 0 6";
const BARE_TABLE = `brown 6 M-33-36-39-1M33-36 39-1;brown 3 M-36-14h72;brown ${oval(0, -41, 55, 14)};
  flax ${oval(0, -46, 55, 14)};${LAID};${BEER}`;
const CLOTH = "M-54-46l-3 28q10 8 22 6q12 7 24 3q11 4 22 0q12 4 24-3q12 2 22-6l-3-28";
const FOLDS = `shadow 1.2 M-34-33l-1 20M-11-29v19M11-29v19M34-33l1 20;cream ${oval(0, -46, 54, 14)};${LAID}`;
const HALL_TABLE = `brown 5 M-36-20v19M36-20v19;linen ${CLOTH};blue 4 4 M-55-25Q0-6 55-25;${FOLDS};${BEER}`;
const GRAND_TABLE = `linen M-54-46l-4 40Q0 12 58-6l-4-40;gold 2.5 M-56-10Q0 7 56-10;
  navy M-54-46l-1 12q8 12 21 1q10 16 23 4q11 13 22 0q13 12 23-4q13 11 21-1l-1-12;${FOLDS};
  ochre 2 M-42-48h6m-3 0v-8;cream 2.6 M-39-57v-9;gold 3 M-39-71v1;silver 1.4 M36-54v8m-3 0h6;wine M31-62h10q0 8-5 8t-5-8`;

const SHEEP = "ink 1 M-3 0v-4M3 0v-4;cream 7 M-2-6h4;ink 3.4 M6-7v1";
const CLOUD = "cloud M-20 0q0-6 8-6q3-8 12-6q6 0 8 6q10-1 12 6";
const YACHT = "navy M-12-3h25l-5 4H-9;cream M-1-5v-27q-9 12-11 27;red M1-5v-24q12 10 11 24";
const LAMP = `${halo(58)};ink 1.5 M0 26v16;lit 11 M0 57h0;felt M-19 57Q-17 42 0 41q17 1 19 16;ochre 2 M-19 57h38M-3 41h6`;

/** What comes after this stays bright at night. */
const Night = () => <path class="night" d={below(0)} />;

const BEAMS = times(7, (n) => `M${(n - 3) * 118 - 7} 33h14v-9L${(n - 3) * 146 + 11} 0h-22L${(n - 3) * 118 - 7} 24z`);
const STOVE = `ink 9 M0 48V27;shadow ${oval(0, 180, 52, 5)};ink 8 M-34 172v5M34 172v5;
  cream M-35 52h70v60h7v58h-84v-58h7;sky .8 ${grid(-35, 52, 5, 14, "h14v14h-14z", 4)}${grid(-42, 113, 6, 14, "h14v14h-14z", 4)};
  blue ${grid(-28, 54, 5, 14, "q1 4 5 5q-4 1-5 5q-1-4-5-5q4-1 5-5", 4)}${grid(-35, 115, 6, 14, "q1 4 5 5q-4 1-5 5q-1-4-5-5q4-1 5-5", 4)};
  shadow M28 52h7v60h7v58h-8v-58h-6;navy M-16 108V92a16 14 0 0 1 32 0v16;
  copper M-8 108q-4-14 8-14t8 14;copper 1.8 M-8 103l-5-6M-5 95q5-10 10 0;
  blue 5 M-38 50h76M-43 111h86M-43 171h86;ochre 6 M-35 44h0M35 44h0;ink M-15 139h30v27h-30`;
const FIRE = `${halo(153)};copper M-11 143h22v18h-22;lit M-9 161q-2-7 3-11l2 4 4-9 4 9 3-4q4 5 2 11;ink 1.5 M-4 143v18M4 143v18`;
const CAT = `brick ${oval(2, 0, 32, 8)};flax 1.2 3 ${oval(2, 0, 28, 5.5)};ink M-14 0C-18-20 12-22 14 0;ink 4 M-13-2q-6 5 12 4;
  slate M6-8l1-11 5 4h4l5-4 1 11q0 8-8 8T6-8;cream 1 M9-8q2 2 3 0M16-8q2 2 3 0;cream 3.5 M14-3h0M-1 2h2M18 1h3`;
const DYKE = `high M-56 48H56v68H-56;low M-56 66H56v50H-56;sun ${oval(-20, 82, 10)};sea M-56 86H56v30H-56;cloud 1.2 M-29 90h18M-24 94h9;
  cream M24 98l2-30h6l2 30;red M24.5 92l.5-7h8l.5 7M25.5 78l.5-6h6l.5 6;lit M26 63h6v5h-6;ink M24 63l5-5 5 5;
  grass M-56 102Q0 92 56 97v19H-56`;
const CASEMENT = `cream 4 M0 48h-56v68H0zM-60 118H0;cream 1.4 M-56 66H0;red M-66 44h30q-2 30-20 42l4 34h-14;
  wine 1.2 M-46 47q-2 22-13 37M-57 47l-5 34M-60 90v27;gold 3 M-65 86h9;walnut 3.5 M0 43h-69`;
const HAM = `ink 1.6 M0 29v5q5 3 0 7;tan 4 M0 43v10m-2-11h4;copper M-4 50h8C4 66 20 70 18 92L-16 99C-22 78-4 68-4 50;
  shade M1 50h3C4 66 20 70 18 92l-6 2C14 72 1 68 1 50;sand 1 M-5 54H5M-9 69q9 2 18-2M-15 81q15 3 31-4;
  cream M-16 98C-16 84 18 82 18 93S-14 112-16 98;ham M-12 98C-12 88 14 86 14 94S-10 108-12 98;cream 4 M2 95h0`;
const BOTTLE = "h8v-15l-3-4v-6h-2v6l-3 4z";
const COUNTER = `brown M14 46h168v80H14;walnut M19 51h158v75H19;oak 3.5 M12 46h172M17 79h162M17 108h162;
  cream 19 ${grid(36, 67, 6, 25, "h0")};blue 14 ${grid(36, 67, 6, 25, "h0")};cream 11 ${grid(36, 67, 6, 25, "h0")};blue 4 ${grid(36, 67, 6, 25, "h0")};
  leaf ${grid(58, 106, 3, 42, BOTTLE)};ochre ${grid(71, 106, 3, 42, BOTTLE)};sky ${grid(84, 106, 3, 42, BOTTLE)};cream ${grid(58, 95, 3, 42, "h8v6h-8m13-6h8v6h-8m13-6h8v6h-8")};
  shadow M-6 180h206v8H-6;brown M0 128h194v55H0;tan ${grid(9, 139, 5, 36.5, "h30v32h-30")};shadow ${grid(9, 139, 5, 36.5, "h30v3h-27v29h-3")};
  flax 7 M-3 128h200;ochre 2.5 M-2 177h198;gold 6 M32 122v-22;gold 3 M21 110v-5h22v5;cream 3 M21 101v-5M43 101v-5;
  gold ${grid(56, 112, 2, 18, "h9v12.5h-9")};cream 4 ${grid(58, 112, 2, 18, "h5")};cream 1.4 ${grid(65, 115, 2, 18, "q6 3 0 6")}`;
const STOOL = "walnut 3 M-7-34-12 0M7-34 12 0M-10-13h20;red 7 M-9-36H9";
const CLOCK = `brown M-15 80V52q15-17 30 0v28l-4 4v62l5 4v24h-32v-24l5-4V84;cream 22 M0 63h0;ink 1.4 M0 55v8l-5 4;
  walnut 11 M0 95v38;gold 1.4 M0 90v36;gold 8 M0 129h0;tan 2 M-16 80h32M-16 150h32`;
const SHIP = `ochre M-30 68h60v42h-60;sky M-26 72h52v34h-52;blue M-26 98h52v8h-52;ink M-16 95h33l-5 6h-24;
  cream M-13 93l2-13h7l1 13M0 93l1-17h7l2 17M12 93V81l9 12`;
const DOOR = `cream M-29 52h58v116h-58;felt M-24 57h48v111h-48;high M-16 65h32v34h-32;cream 1.5 M-16 65h32v34h-32zM0 65v34M-16 82h32;
  sage 1.2 M-16 120h32v38h-32zM0 125l10 14-10 14-10-14z;gold 3 M-19 109h7`;

const Village = () => (
  <>
    <Shapes
      of={`plaster ${below(0)};teal ${below(126)};shadow 1.5 ${grid(-394, 135, 20, 40, "h28v25h-28z")};brown 3 M-400 126h800;
        ${boards(168)};tan M-400 0h800v22h-800;shadow 1 M-400 6h800M-400 13h800;shadow M-400 20h800v15h-800;
        brown M-400 20h800v10h-800;walnut ${BEAMS}`}
    />
    <Shapes of={DYKE} at={[-16]} />
    <Shapes of={SHEEP} at={[-48, 16]} y={110} />
    <Shapes of={CASEMENT} at={[-16]} twice />
    <Shapes of={STOVE} at={[-148]} />
    <Shapes of={CAT} at={[-146]} y={198} />
    <Shapes of={HAM} at={[86]} />
    <Shapes of={COUNTER} at={[110]} />
    <Shapes of={STOOL} at={[168, 222, 276]} y={203} />
    <Shapes of={CLOCK} at={[-228]} />
    <Shapes of={SHIP} at={[-356]} />
    <Shapes of={DOOR} at={[358]} />
    <Shapes of={CHAIRS} at={[-4, -300]} y={211} twice />
    <Shapes of={BARE_TABLE} at={[-4, -300]} y={211} />
    <Night />
    <Shapes of={FIRE} at={[-148]} />
    <Shapes of={LAMP} at={[-290, 234]} />
  </>
);

const LONG_WINDOW = `high M-19 122V54a19 14 0 0 1 38 0v68;low M-19 80h38v42h-38;grass M-19 108q4-12 12-5q8-8 14 1q6-3 12 0v18h-38;
  cream 3.5 M-19 122V54a19 14 0 0 1 38 0v68zM-22 124h44;cream 1.4 M0 40v82M-19 58h38M-19 80h38M-19 101h38`;
const BACKDROP = `sky M-112 30h224v100h-224;lit ${oval(44, 84, 15)};leaf M-110 98q60-14 120-2t100-4v38h-220;gold M-110 112q90-20 220-4v22h-220;
  brown M-50 98l4-28q4-7 8 0l4 28;cream 3.5 M-55 55l26 28M-28 56-56 82;ink 3 M-42 69h0;
  flax M-118 124h236l8 10h-252;
  cream M-44 110h88l3 19h-94;red 2 2 M-46 126h92`;
const CURTAIN = `red M-112 30h62Q-54 78-94 98l8 32h-26;wine 1.6 M-64 40Q-68 76-98 96M-80 40q-2 34-22 55M-96 40l-9 54M-99 103l2 26M-106 103v26;
  gold 4 M-111 99h16;wine M1 26h-113v16q19 14 37 0q19 14 38 0q18 14 38 0;gold 1.6 M-112 42q19 14 37 0q19 14 38 0q18 14 37 0;
  sand M1 16q-70 0-125 8v110h13V32Q-70 27 1 27;ochre 1.5 M0 21q-70 0-118 7v104`;
// The pennants hang along a parabola.
const pennants = (first: number) =>
  times(4, (n) => {
    const along = n * 3 + first - 5.5;
    return `M${along * 16 - 6} ${36 - along * along * 0.8 + along * 0.6}l12 ${-along * 1.2}l-6 ${14 + along * 0.6}z`;
  });
const BUNTING = `brown 1 M-100 5Q0 67 100 5;blue ${pennants(0)};cream ${pennants(1)};red ${pennants(2)}`;
const GLOBE = `${halo(70)};ochre 2 M0 76v14m-4-12h8;ochre 6 M0 89v3;cream 13 M0 70h0;lit 8 M0 71h0`;

const District = () => (
  <>
    <Shapes
      of={`sage ${below(0)};tan ${below(130)};shadow 1 ${grid(-396, 130, 80, 10, "v20")};brown 2.5 M-400 130h800;${boards(150)};
        brown M-400 0h800v7h-800M-126 134h252v24h-252;tan 1.2 ${grid(-119, 140, 8, 30.5, "h24v12h-24z")}`}
    />
    <Shapes of={LONG_WINDOW} at={[-356, -264, -172, 172, 264, 356]} />
    <Shapes of={BUNTING} at={[-410, -210, 210, 410]} />
    <Shapes of={CHAIRS} at={[-370, -268, -166, 166, 268, 370]} y={174} size={0.5} twice />
    <Shapes of={HALL_TABLE} at={[-370, -268, -166, 166, 268, 370]} y={174} size={0.5} />
    <Shapes of={CHAIRS} at={[-324, -192, -64, 64, 192, 324]} y={216} size={0.7} twice />
    <Shapes of={HALL_TABLE} at={[-324, -192, -64, 64, 192, 324]} y={216} size={0.7} />
    <Night />
    <Shapes of={BACKDROP} />
    <Shapes of={CURTAIN} twice />
    <Shapes of={PRIZES.ham} at={[-27]} y={111} size={0.26} />
    <Shapes of={PRIZES.district_cup} y={111} size={0.42} />
    <Shapes of={PRIZES.bottle} at={[30]} y={111} size={0.28} />
    <Shapes of={GLOBE} at={[-310, -218, 218, 310]} />
  </>
);

const FJORD = `high ${below(0)};low ${below(58)};sun ${oval(-176, 86, 12)};grass M-400 106q60-14 130-5t140-3q60 2 100 8h90q70-14 150-8t190 2v12h-800;
  brick M186 106V82h7v24M150 106v-8h36v8;teal M185 82l4.5-18 4.5 18M148 98l4-5h34v5;sea ${below(106)};
  cloud 1.2 M-190 112h26M-182 117h12${grid(-350, 140, 12, 62, "h14m12-7h9")}`;
// The left half of the wall, with its windows cut out.
const ARCHES = `navy M1 0h-401v166H1v-18h-53V62A53 42 0 0 1 1 20z${grid(-368, 148, 2, 160, "v-90a38 36 0 0 1 76 0v90z")};
  cream 6 M0 20A52 42 0 0 0-52 62v86${grid(-368, 148, 2, 160, "v-90a38 36 0 0 1 76 0v90")};
  cream 1.4 M0 58h-52M-26 58v90M0 58-30 28M0 58V20${grid(-368, 58, 2, 160, "h76m-38-36v126m-26-116 26 26 26-26")};
  linen M1 147h-401v19H1;ochre 1 ${grid(-396, 152, 10, 40, "h32v9h-32z")};linen M1 0h-401v11H1;gold 3 3 M0 8h-400;gold 1.5 M0 12h-400;
  blue 1.2 ${grid(-278, 20, 2, 158, "h56v120h-56z")};gold ${grid(-335, 15, 2, 160, "h10l-2 11h-6")}`;
const BANNER = `blue M-20 28h40v26h-40;cream M-20 54h40v26h-40;red M-20 80h40v20L0 116l-20-16;shadow 2 M-11 30v75M11 30v75;
  gold 2.5 M-23 28h46M0 117v7;gold 3 1.5 M-20 101 0 117l20-16`;
// Every other slab of four rows, which widen towards the front.
const MARBLE = times(56, (n) => {
  const row = n % 4;
  const x = (n - row) / 2 - 14 + (row % 2);
  const [far, near] = [row, row + 1].map((it) => 30 + it * (it + 7) * 0.4);
  return `M${x * far} ${far * 3.1 + 73}h${far}L${(x + 1) * near} ${near * 3.1 + 73}h${-near}z`;
});
const FLAG = `ochre 2 M-40 182-58 84;gold 5 M-58 83h0;ochre 4 M-46 183h12;blue M-58 88q-14 8-36 5l2 11q22 3 36-5;
  cream M-56 99q-14 8-36 5l2 11q22 3 36-5;red M-54 110q-14 8-36 5l2 11q22 3 36-5`;
const PEDESTAL = `red M-26 166h52l24 54H-50;gold 1.5 M-22 166-43 220M22 166 43 220;shadow ${oval(0, 197, 31, 5)};
  cream M-21 146h42v6l-5 3v31l8 5v6h-48v-6l8-5v-31l-5-3;shadow M8 155h8v31l8 5v6H12v-8l-4-3;ochre 1.4 M-17 154h34M-17 187h34;
  leaf 3 2 M-4 163c-10 14 18 14 8 0`;
const CHANDELIER = `gold 1.8 M0 12v54M0 58q-14 12-16-4M0 60q-28 16-30-8M0 40q-10 8-12-3;gold M0 44q-9 12 0 24;
  cream 1.2 2 M0 20Q-6 44-30 54M-28 62Q-14 82 0 70;cream 2.4 M-30 50v-6M-16 52v-6M-12 35v-5;
  lit 3.6 M-30 39v1M-16 41v1M-12 25v1;sky 2.4 M-28 66v3M-15 75v3M0 74v6`;

const State = () => (
  <>
    <Shapes of={FJORD} />
    <Shapes of={CLOUD} at={[-318, 152]} y={76} />
    <Shapes of={CLOUD} at={[-20, 344]} y={86} size={0.8} />
    <Shapes of={YACHT} at={[-345, -152, 152, 312]} y={132} />
    <Shapes of={YACHT} at={[-310, -192, -39, 39, 190, 350]} y={120} size={0.6} />
    <Shapes of={ARCHES} twice />
    <Shapes of={BANNER} at={[-250, 250]} />
    <Shapes of={`sand ${below(166)};oak ${MARBLE};shadow M-400 166h800v3h-800;${PEDESTAL}`} />
    <Shapes of={FLAG} twice />
    <Shapes of={GILT_CHAIRS} at={[-224, 224]} y={182} size={0.52} twice />
    <Shapes of={GRAND_TABLE} at={[-224, 224]} y={182} size={0.52} />
    <Shapes of={GILT_CHAIRS} at={[-316, -130, 130, 316]} y={214} size={0.8} twice />
    <Shapes of={GRAND_TABLE} at={[-316, -130, 130, 316]} y={214} size={0.8} />
    <Night />
    <Shapes of={halo(116)} />
    <Shapes of={PRIZES.state_cup} y={146} size={0.62} />
    <Shapes of={halo(48)} at={[-92, 92]} />
    <Shapes of={CHANDELIER} at={[-92, 92]} twice />
  </>
);

const ROOMS = { village: Village, district: District, state: State };

export function RoomPicture({ room }: { room: keyof typeof ROOMS }) {
  const Room = ROOMS[room];
  return (
    <svg class="room-picture" viewBox="-400 0 800 220" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Room />
    </svg>
  );
}
