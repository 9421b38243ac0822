import { PARTS, type PartId } from '../../content/parts';
import type { Socket, WeaponId } from '../../content/weapons';
import type { Weapon } from '../../rules/state';
import { cached, type Drawing, drawing, spriteOf, traced, widthOf } from './sprite';

interface FrameArt {
  /** Pointing right. */
  readonly rows: Drawing;
  /** The row that the barrel or blade runs along, and the column of the hand. */
  readonly axis: number;
  readonly grip: number;
}

const FRAMES: Readonly<Record<WeaponId, FrameArt>> = {
  club: {
    axis: 2,
    grip: 1,
    rows: drawing(`
    .........tNN.
    ......NNNNNtN
    nnNNNNNtNNNNN
    ......nnNNNnn
    .........nnn.`),
  },
  sword: {
    axis: 2,
    grip: 1,
    rows: drawing(`
    ...y...........
    ...ywwwwwwwwww.
    ynnysssssssssww
    ...yGGGGGGGGGG.
    ...y...........`),
  },
  spear: {
    axis: 1,
    grip: 4,
    rows: drawing(`
    ..............Rsw...
    nNNNNNNNNNNNNNRsssww
    ..............RGG...`),
  },
  pistol: {
    axis: 1,
    grip: 1,
    rows: drawing(`
    g.....g.
    Gsssssss
    gGyGGGG.
    NNg.....
    Nn......`),
  },
  repeater: {
    axis: 1,
    grip: 2,
    rows: drawing(`
    .yyyyy.....
    gGGGGysksks
    ggggGyGGGGG
    .Nn.gg.....
    .Nn........`),
  },
  shotgun: {
    axis: 1,
    grip: 1,
    rows: drawing(`
    ...yssssssss
    NNNyGGGGGGGG
    NNnnntNtNt..
    Nn..........`),
  },
  rifle: {
    axis: 1,
    grip: 2,
    rows: drawing(`
    ....g........g
    NNNGGsssssssss
    NNNNNNNNNyNN..
    nn.g..........`),
  },
  crossbow: {
    axis: 3,
    grip: 1,
    rows: drawing(`
    ......sG...
    .....b..G..
    ....b...sG.
    NNNRttttttw
    nnnnbnnnsG.
    nn...b..G..
    ......sG...`),
  },
  mortar: {
    axis: 2,
    grip: 2,
    rows: drawing(`
    ........tyy
    .gtyyyyyyyk
    ggtyttyttyk
    .gNttttttyk
    .Nn.....Ntt
    .Nn........`),
  },
};

export const PART_DRAWINGS: Readonly<Record<PartId, Drawing>> = {
  longBarrel: drawing(`
    y......g
    yssssssG
    tGGGGGGg`),
  snubBarrel: drawing(`
    gGsG
    Gsks
    gGGg`),
  silencer: drawing(`
    .GGGGGG
    sgdgdgg
    .gggggg`),
  twinBarrel: drawing(`
    yssssG
    yGGGGg
    yk....
    yssssG
    yGGGGg`),
  dragonMuzzle: drawing(`
    y.RR..
    RRyRRR
    rRRwkw
    rRoo..
    .rRRRw`),
  frostCoil: drawing(`
    .c.c.c.
    UCUCUCC
    uUuUuUc
    .c.c.c.`),
  thunderBell: drawing(`
    ....yy
    ..yyyk
    yyywyk
    ..ttyk
    ....tt`),
  drum: drawing(`
    .GGG.
    GsysG
    GykyG
    GsysG
    .ggg.`),
  quickClip: drawing(`
    yyy.
    GsG.
    GRG.
    .GsG`),
  spikeRounds: drawing(`
    ggggg
    y.y.y
    s.s.s
    w.w.w`),
  rubberRounds: drawing(`
    .ggg.
    mmgll
    mPgEl
    .cc..
    .cU..`),
  powderKeg: drawing(`
    .NNN.
    ggggg
    NRyRN
    ggggg
    .nnn.`),
  bloodVial: drawing(`
    .tt.
    .ss.
    RwRR
    RRRr
    .rr.`),
  oakStock: drawing(`
    NNNt..
    NtNNNy
    NNNnny
    Nnn...`),
  wireStock: drawing(`
    ssssss
    s...G.
    s.GG..
    GG....`),
  plateStock: drawing(`
    sssG..
    sUsGGG
    sUsGgg
    GGGg..
    .Gg...`),
  crank: drawing(`
    NN.y.y
    .syyy.
    .sykyy
    ..yyy.
    ..y.y.`),
  feltStock: drawing(`
    EEEe..
    ElElEN
    EEEeen
    eee...`),
  boneStock: drawing(`
    ww....
    wwwwww
    .wbbbb
    wb....`),
  scope: drawing(`
    y...yy
    yggGyc
    y.g.yy`),
  ironSight: drawing(`
    s...s
    s.R.s
    GGGGG`),
  candle: drawing(`
    .y.
    .o.
    .w.
    .w.
    yyy`),
  smokedLens: drawing(`
    .GGG.
    GdpdG
    GpddG
    .GGG.`),
  rubyLens: drawing(`
    .yRy.
    yRwRy
    yrRry
    .yyy.`),
  magpieEye: drawing(`
    .uuu..
    uwkuyy
    uuuut.
    .ww...`),
  spikes: drawing(`
    .w..w.
    .s..s.
    GGGGGG
    gsggsw
    GGGGGG
    .s..s.
    .w..w.`),
  razor: drawing(`
    .wwww.
    wsssww
    ..Gssw
    ggggsw
    ....G.`),
  emberHead: drawing(`
    y..o..
    .ooyo.
    royywo
    roywyo
    .rooo.`),
  icicle: drawing(`
    .C....
    cCCc..
    UcCCCw
    UccU..
    .c....`),
  anvil: drawing(`
    sssss
    GGGGg
    .GGg.
    .yyt.
    .GGg.
    GGGGg
    ggggg`),
  fang: drawing(`
    rwww..
    rwwww.
    rbbwww
    ....bw
    .....R`),
  longShaft: drawing(`
    y.....
    yNtNtN
    tnnnnn`),
  leatherWrap: drawing(`
    tNtNt
    NtNtN
    n....`),
  basketGuard: drawing(`
    ..yyy
    .y..y
    ynnny
    .y..y
    ..yyy`),
  velvetGrip: drawing(`
    mPPPy
    mpppy
    P....`),
  leadPommel: drawing(`
    .GG..
    GsGnn
    GGgnn
    .gg..`),
  feather: drawing(`
    ..t..
    ..ww.
    .wcw.
    .wc..
    wc...`),
  skullCharm: drawing(`
    ..t..
    wwwww
    wkwkw
    wwwww
    .b.b.`),
  clover: drawing(`
    El.El
    EEeEE
    ..e..
    EleEl
    EE.EE`),
  warBell: drawing(`
    ..R..
    .yyy.
    .ywy.
    yyyyt
    ..n..`),
  mothWing: drawing(`
    b.n.b
    bbnbb
    PbnbP
    .b.b.`),
  stormStone: drawing(`
    ..t..
    .UyU.
    UyyUU
    .UyU.
    ..u..`),
};

/** Room around the frame for its parts, in pixels. */
const MARGIN = 9;

/** Where a part's top left corner goes, from the frame's. */
function mountOf(
  { rows, axis }: FrameArt,
  socket: Socket,
  part: Drawing,
): readonly [number, number] {
  const length = widthOf(rows);
  const onAxis = axis - Math.floor(part.length / 2);
  const amidships = Math.round((length - widthOf(part)) / 2);
  const mounts = {
    barrel: [length - 1, onAxis],
    head: [length - widthOf(part) + 1, onAxis],
    stock: [1 - widthOf(part), axis - 1],
    handle: [3 - widthOf(part), onAxis],
    magazine: [amidships + 1, axis + 2],
    charm: [2, axis + 1],
    sight: [amidships, axis - part.length],
  } as const;
  return mounts[socket];
}

/** The frame with its parts on it, and where in that sprite the hand holds it. */
export const weaponArt = cached(
  ({ id, parts }: Weapon) => {
    const frame = FRAMES[id];
    const layers = parts.map((part) => {
      const rows = PART_DRAWINGS[part.id];
      return { rows, at: mountOf(frame, PARTS[part.id].socket, rows) };
    });
    layers.push({ rows: frame.rows, at: [0, 0] });
    const whole = traced(widthOf(frame.rows) + 2 * MARGIN, frame.rows.length + 2 * MARGIN, (x, y) =>
      layers
        .map(({ rows, at }) => rows[y - MARGIN - at[1]]?.[x - MARGIN - at[0]])
        .find((letter) => letter && letter !== '.'),
    );

    const isUsed = (row: string) => /\w/.test(row);
    const rows = whole.filter(isUsed);
    const left = Math.min(...rows.map((row) => row.search(/\w/)));
    const right = Math.max(...rows.map((row) => row.search(/\w\.*$/)));
    return {
      sprite: spriteOf(rows.map((row) => row.slice(left, right + 1))),
      gripX: MARGIN + frame.grip - left + 1,
      gripY: MARGIN + frame.axis - whole.findIndex(isUsed) + 2,
    };
  },
  ({ id, parts }) => [id, ...parts.map((part) => part.id)].join(),
);
