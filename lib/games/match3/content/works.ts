import { type CampaignDesign, clear, collect, composed, matches } from './design';

const SCRAP = { de: 'Schrott', en: 'Scrap' };
const PARTS = { de: 'Bauteile', en: 'Parts' };

export const works: CampaignDesign = {
  theme: 'works',
  name: { de: 'Das Uhrwerk', en: 'The Clockworks' },
  description: {
    de: 'Fließbänder verschieben das Brett nach jedem Zug, und die Lunten brennen schon.',
    en: 'Conveyors shift the board after every move, and the fuses are already burning.',
  },
  difficulty: 'hard',
  levels: [
    {
      de: 'Am Fließband',
      en: 'The Assembly Line',
      role: 'teaching',
      gems: 5,
      goals: [collect('yellow', 30)],
      layout: `
        .......  .......
        .......  .......
        .......  .......
        .......  >>>>>>>
        .......  .......
        .......  .......
        .......  .......`,
    },
    {
      de: 'Gegenverkehr',
      en: 'Two-Way Traffic',
      gems: 6,
      goals: [clear('jelly')],
      layout: `
        ........  ........
        ........  ........
        jjjjjjjj  >>>>>>>>
        ........  ........
        ........  ........
        JJJJJJJJ  <<<<<<<<
        ........  ........`,
    },
    {
      de: 'Kisten',
      en: 'Crates',
      gems: 6,
      goals: [clear('stone')],
      layout: `
        ........  ........
        ........  ........
        ........  ........
        ........  ........
        2.2.2.2.  >>>>>>>>
        ........  ........
        .3.3.3.3  <<<<<<<<`,
    },
    {
      de: 'Das Zahnrad',
      en: 'The Cogwheel',
      gems: 6,
      goals: [clear('jelly')],
      layout: `
        _.jjjj._  ........
        ........  .>>>>>v.
        ........  .^....v.
        j..JJ..j  .^....v.
        j..JJ..j  .^....v.
        ........  .^....v.
        ........  .^<<<<<.
        _.jjjj._  ........`,
    },
    {
      de: 'Eilauftrag',
      en: 'Rush Order',
      role: 'peak',
      gems: 6,
      goals: [clear('lock'), collect('red', 40)],
      layout: `
        l.l.l.l.  >>>>>>>>
        ........  ........
        ........  ........
        .l.l.l.l  <<<<<<<<
        ........  ........
        ........  ........
        l.l.l.l.  >>>>>>>>`,
    },
    {
      de: 'Die Lunte brennt',
      en: 'A Burning Fuse',
      role: 'teaching',
      gems: 5,
      goals: [clear('dynamite', 4)],
      fuse: 18,
      layout: `
        .......
        .......
        ..d.d..
        .......
        .......
        .......
        .......`,
    },
    {
      de: 'Sprengtag',
      en: 'Blasting Day',
      gems: 5,
      goals: [clear('dynamite', 14)],
      fuse: 14,
      layout: `
        _......_
        .d....d.
        ........
        ...d....
        ........
        ........
        _......_`,
    },
    {
      de: 'Der Steinbruch',
      en: 'The Quarry',
      gems: 5,
      goals: [clear('stone'), clear('dynamite', 4)],
      fuse: 14,
      layout: `
        ..d..d..
        ........
        ........
        ........
        1......1
        21....12
        32111123`,
    },
    {
      de: 'Gefahrgut',
      en: 'Dangerous Goods',
      gems: 6,
      goals: [clear('dynamite', 12)],
      fuse: 14,
      layout: `
        ........  ........
        ........  ........
        d..d..d.  >>>>>>>>
        ........  ........
        ........  <<<<<<<<
        ........  ........
        ........  ........`,
    },
    {
      de: 'Der Dampfkessel',
      en: 'The Boiler',
      role: 'peak',
      gems: 6,
      goals: [clear('jelly'), clear('dynamite', 8)],
      fuse: 14,
      layout: `
        __....__  ........
        _.d..d._  ........
        ..jjjj..  ..>>>v..
        ..jJJj..  ..^..v..
        ..jJJj..  ..^..v..
        ..jjjj..  ..^<<<..
        _......_  ........
        _2_22_2_  ........`,
    },
    {
      de: 'Der Paternoster',
      en: 'The Paternoster',
      gems: 6,
      goals: [clear('relic')],
      layout: `
        .r.....r.  .........
        .........  ...>>v...
        .........  ...^.v...
        .........  ...^.v...
        .........  ...^.v...
        .........  ...^<<...
        .1.....1.  .........`,
    },
    {
      de: 'Warenausgang',
      en: 'Dispatch',
      gems: 5,
      goals: [clear('relic')],
      layout: `
        r..r...r  ........
        ........  ........
        ........  ........
        ........  >>>>>>>>
        ........  ........
        22.22.22  ........
        22.22.22  ........`,
    },
    {
      de: 'Akkordarbeit',
      en: 'Piecework',
      role: 'peak',
      gems: 5,
      goals: [matches(70)],
      isTimed: true,
      layout: `
        _......_  .>>>>>>.
        ........  ........
        ........  <<<<<<<<
        ........  ........
        ........  >>>>>>>>
        ........  ........
        _......_  .<<<<<<.`,
    },
    {
      de: 'Altmetall',
      en: 'Scrap Metal',
      gems: 5,
      goals: [composed(SCRAP, { iron: 5, stone: 2, lock: 1 }, 40)],
      layout: `
        ........  ........
        ........  ........
        i.l.i.l.  >>>>>>>>
        ........  ........
        ........  ........
        2i2ii2i2  <<<<<<<<
        ........  ........
        l.l..l.l  ........`,
    },
    {
      de: 'Der Dampfhammer',
      en: 'The Steam Hammer',
      role: 'peak',
      gems: 5,
      goals: [clear('iron'), clear('dynamite', 5)],
      fuse: 14,
      layout: `
        ...d....  ........
        ........  v......^
        ........  v......^
        ........  v......^
        i......i  v......^
        ..d.....  v......^
        ........  ........
        _.IiiI._  ........`,
    },
    {
      de: 'Rohrpost',
      en: 'Pneumatic Post',
      gems: 5,
      goals: [clear('dynamite', 14)],
      hasFireflies: true,
      fuse: 14,
      layout: `
        .d.._....  .....abcd
        ...._....  .........
        ..d._....  .........
        ...._....  .........
        ...._....  .........
        ...._....  .........
        ...._....  ABCD.....`,
    },
    {
      de: 'Die Lackiererei',
      en: 'The Paint Shop',
      gems: 6,
      goals: [collect('blue', 30), collect('orange', 30)],
      layout: `
        ........  >>>>>>>v
        ........  ^......v
        ........  ^......v
        ........  ^......v
        ........  ^......v
        ........  ^......v
        ........  ^<<<<<<<`,
    },
    {
      de: 'Rost',
      en: 'Rust',
      role: 'peak',
      gems: 6,
      goals: [clear('moss'), clear('jelly')],
      layout: `
        ........  ........
        ........  ........
        M..M..M.  >>>>>>>>
        JJJJJJJJ  ........
        JJJJJJJJ  ........
        .M..M..M  <<<<<<<<
        ........  ........
        ........  ........`,
    },
    {
      de: 'Räumkommando',
      en: 'Bomb Squad',
      gems: 6,
      goals: [clear('dynamite', 16)],
      hasFireflies: true,
      fuse: 13,
      layout: `
        _d....d_
        ........
        ...dd...
        ........
        ........
        ........
        _......_`,
    },
    {
      de: 'Die Turmuhr',
      en: 'The Clock Tower',
      role: 'peak',
      gems: 6,
      goals: [clear('jelly'), clear('dynamite', 5)],
      fuse: 15,
      layout: `
        ___.d.___  .........
        __.....__  .........
        _.jjjjj._  ..>>>>v..
        _.j...j._  ..^...v..
        _.j.D.j._  ..^...v..
        _.j...j._  ..^...v..
        _.jjjjj._  ..^<<<<..
        _......._  .........
        _.JJ.JJ._  .........`,
    },
    {
      de: 'Die Sortieranlage',
      en: 'The Sorting Office',
      gems: 7,
      goals: [clear('nut')],
      layout: `
        o.o.o.o.  >>>>>>>>
        ........  ........
        .o.o.o.o  <<<<<<<<
        ........  ........
        ........  ........
        oooooooo  >>>>>>>>
        ........  ........`,
    },
    {
      de: 'Die Schlange',
      en: 'The Snake',
      gems: 7,
      goals: [clear('jelly')],
      hasFireflies: true,
      layout: `
        ........  ........
        .jjjjjj.  .>>>>>v.
        ......j.  ......v.
        .jjjjjj.  .v<<<<<.
        .j......  .v......
        .jjjjjj.  .>>>>>>.
        ........  ........`,
    },
    {
      de: 'Nachtschicht',
      en: 'Night Shift',
      role: 'peak',
      gems: 6,
      goals: [clear('dynamite', 16), clear('lock')],
      hasFireflies: true,
      fuse: 11,
      layout: `
        ........  ........
        .d....d.  ........
        l.l..l.l  >>>>>>>>
        ........  ........
        ...d....  ........
        l.l..l.l  <<<<<<<<
        ........  ........
        ........  ........`,
    },
    {
      de: 'Der Lastenaufzug',
      en: 'The Goods Lift',
      gems: 5,
      goals: [clear('relic')],
      layout: `
        .r.._..r.  .....ab..
        ...._....  .........
        ...._....  .........
        ...._....  .........
        ...._....  .AB......
        _____....  .........
        .........  <<<<<<<<<
        .........  .........
        .........  .........`,
    },
    {
      de: 'Überdruck',
      en: 'Overpressure',
      role: 'peak',
      gems: 5,
      goals: [clear('dynamite', 24)],
      fuse: 11,
      layout: `
        _d....d_  ........
        ........  ........
        ..d..d..  ........
        ........  <<<..>>>
        ........  ........
        ........  <<<..>>>
        _......_  ........`,
    },
    {
      de: 'Ersatzteile',
      en: 'Spare Parts',
      gems: 6,
      goals: [composed(PARTS, { line: 2, bomb: 3, firefly: 1 }, 22)],
      hasFireflies: true,
      layout: `
        ........  ........
        ........  .v....^.
        ........  .v....^.
        ...__...  .v....^.
        ...__...  .v....^.
        ........  .v....^.
        ........  .v....^.
        ........  ........`,
    },
    {
      de: 'Die Triebfeder',
      en: 'The Mainspring',
      gems: 6,
      goals: [clear('jelly')],
      layout: `
        jjjjjjjjj  >>>>>>>>v
        .........  ........v
        ..jjjjj..  ..>>>>v.v
        ..jJJJj..  ..^...v.v
        ..jJJJj..  ..^.<<<.v
        ..jjjjj..  ..^.....v
        .........  ..^<<<<<<`,
    },
    {
      de: 'Der Panzerschrank',
      en: 'The Safe',
      role: 'peak',
      gems: 6,
      goals: [clear('jelly'), clear('dynamite', 4)],
      hasFireflies: true,
      fuse: 10,
      layout: `
        ..d...d..  .........
        .........  .........
        .........  .........
        .........  >>>>>>>>>
        .........  .........
        ..iiiii..  .........
        ..iJJJi..  .........
        ..ibbbi..  .........`,
    },
    {
      de: 'Fünf vor zwölf',
      en: 'Five to Twelve',
      gems: 5,
      goals: [clear('dynamite', 20)],
      isTimed: true,
      fuse: 14,
      layout: `
        __....__  ........
        _.d..d._  ........
        ........  ........
        ........  .>>>>>v.
        ...d....  .^<<<<<.
        ........  ........
        _......_  ........
        __....__  ........`,
    },
    {
      de: 'Perpetuum mobile',
      en: 'Perpetual Motion',
      role: 'peak',
      gems: 6,
      goals: [clear('relic'), clear('jelly'), clear('dynamite', 6)],
      hasFireflies: true,
      fuse: 11,
      layout: `
        .r..dd..r.  ..........
        ..........  ..........
        .jjjjjjjj.  ..>>>>>v..
        .jjjjjjjj.  ..^<<<<<..
        ..........  .AB....CD.
        __________  ..........
        _........_  .cd....ab.
        _.JJiiJJ._  ..........
        _........_  ..........`,
    },
  ],
};
