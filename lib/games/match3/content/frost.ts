import { type CampaignDesign, clear, collect, fire, matches, score } from './design';

export const frost: CampaignDesign = {
  theme: 'frost',
  name: { de: 'Frostgipfel', en: 'Frost Peaks' },
  description: {
    de: 'Ein Aufstieg durch Eis und Eisen, bei dem nur Spezialjuwelen weiterhelfen.',
    en: 'A climb through ice and iron, where only special gems get you further.',
  },
  difficulty: 'medium',
  levels: [
    {
      de: 'Erster Schnee',
      en: 'First Snow',
      role: 'teaching',
      gems: 5,
      goals: [clear('jelly')],
      layout: `
        .j...j.
        ...j...
        .j...j.
        ...j...
        .j...j.
        ...j...
        .......`,
    },
    {
      de: 'Das Basislager',
      en: 'Base Camp',
      gems: 5,
      goals: [clear('stone'), clear('nut')],
      layout: `
        ___.o.___
        __.ooo.__
        _......._
        .........
        .........
        .........
        1...2...1
        21.232.12`,
    },
    {
      de: 'Eisenhart',
      en: 'Hard as Iron',
      role: 'teaching',
      gems: 4,
      goals: [clear('iron')],
      layout: `
        .......
        .......
        .......
        .-.i.-.
        .......
        ..*.*..
        ..i.i..
        .......`,
    },
    {
      de: 'Die Schneeflocke',
      en: 'The Snowflake',
      gems: 5,
      goals: [clear('jelly')],
      layout: `
        _...j..._
        .j..j..j.
        ..j.j.j..
        ...jjj...
        jjjjJjjjj
        ...jjj...
        ..j.j.j..
        .j..j..j.
        _...j..._`,
    },
    {
      de: 'Eiszapfen',
      en: 'Icicles',
      gems: 5,
      goals: [clear('stone')],
      layout: `
        323232323
        2.2.2.2.2
        1.1.2.1.1
        ....1....
        .........
        .........
        .........
        .........`,
    },
    {
      de: 'Die Seilbahn',
      en: 'The Cable Car',
      gems: 5,
      goals: [clear('lock'), clear('relic')],
      layout: `
        ......r..
        .r......l
        ......ll.
        ....ll...
        ..ll.....
        ll.......
        .........
        .........`,
    },
    {
      de: 'Der Schneemann',
      en: 'The Snowman',
      gems: 5,
      goals: [collect('red', 45), clear('iron')],
      layout: `
        __.....__
        _......._
        _..i.i.._
        _......._
        .........
        ....i....
        .........
        .........
        _......._`,
    },
    {
      de: 'Slalom',
      en: 'Slalom',
      gems: 5,
      goals: [clear('jelly')],
      isTimed: true,
      layout: `
        .JJ....
        ..JJ.i.
        ...JJ..
        .i..JJ.
        ...JJ..
        ..JJ.i.
        .JJ....
        .......`,
    },
    {
      de: 'Der Bergsee',
      en: 'The Mountain Lake',
      gems: 5,
      goals: [clear('jelly')],
      layout: `
        ..........
        ...jjjj...
        ..jJJJJj..
        .jJJJJJJj.
        .jJJJJJJj.
        ..jJJJJj..
        ...jjjj...
        1........1
        _1......1_`,
    },
    {
      de: 'Die Lawine',
      en: 'The Avalanche',
      role: 'peak',
      gems: 5,
      goals: [clear('nut'), clear('stone')],
      layout: `
        oooooo___
        ooooo..__
        oooo...._
        ooo......
        oo.......
        .........
        ........1
        ......122
        ....12233`,
    },
    {
      de: 'Spuren im Schnee',
      en: 'Tracks in the Snow',
      gems: 6,
      goals: [clear('jelly')],
      layout: `
        ......j.
        ........
        .....J..
        ........
        ...J....
        ........
        .J......
        ........`,
    },
    {
      de: 'Das Iglu',
      en: 'The Igloo',
      gems: 5,
      goals: [clear('jelly'), clear('stone')],
      layout: `
        __.....__
        _......._
        .........
        .........
        ...222...
        ..2jjj2..
        .2jJJJj2.
        .2jJJJj2.`,
    },
    {
      de: 'Die Eisenbahn',
      en: 'The Railway',
      gems: 5,
      goals: [clear('iron')],
      layout: `
        .........
        .........
        .........
        .........
        .........
        i.i.i.i.i
        .........
        .........`,
    },
    {
      de: 'Flechten',
      en: 'Lichen',
      gems: 5,
      goals: [clear('moss'), clear('jelly')],
      layout: `
        mm.......
        m........
        .........
        .jJJJJJj.
        .jJJJJJj.
        .........
        ........m
        .......mm`,
    },
    {
      de: 'Die Gletscherspalte',
      en: 'The Crevasse',
      role: 'peak',
      gems: 5,
      goals: [clear('relic'), clear('iron')],
      layout: `
        _..r.r.._
        .........
        .........
        .........
        .........
        .........
        ..i.i.i..
        .........
        _......._`,
    },
    {
      de: 'Polarlicht',
      en: 'Northern Lights',
      gems: 6,
      goals: [collect('green', 32), collect('purple', 32), fire('bomb', 2)],
      layout: `
        .._...._..
        ..........
        ..........
        ..........
        ..........
        ..........
        ..........
        ..........
        ._..__.._.`,
    },
    {
      de: 'Die Hütte',
      en: 'The Mountain Hut',
      gems: 4,
      goals: [clear('stone'), clear('iron')],
      layout: `
        _..._
        .....
        .....
        .....
        3.I.3
        32323`,
    },
    {
      de: 'Dünnes Eis',
      en: 'Thin Ice',
      gems: 5,
      goals: [score(9000), matches(48, '<=')],
      layout: `
        ........
        ........
        ........
        ........
        ........
        ........
        ........
        ........`,
    },
    {
      de: 'Tannenwald',
      en: 'The Pine Forest',
      gems: 5,
      goals: [clear('moss'), clear('stone')],
      layout: `
        .........
        .........
        .........
        .........
        ..m...m..
        .mmm.mmm.
        ..2...2..
        ..2...2..`,
    },
    {
      de: 'Die Nordwand',
      en: 'The North Face',
      role: 'peak',
      gems: 5,
      goals: [clear('jelly')],
      layout: `
        .......__
        ........_
        ........b
        .......aJ
        ......abJ
        .....ajJJ
        ....ajjJJ
        ...ajjjJJ`,
    },
    {
      de: 'Eisstockschießen',
      en: 'Curling',
      gems: 5,
      goals: [fire('line', 8), clear('nut')],
      layout: `
        .o...o.
        .......
        ...o...
        .......
        .o...o.
        .......
        .......
        .......
        .......`,
    },
    {
      de: 'Die Hängebrücke',
      en: 'The Rope Bridge',
      gems: 5,
      goals: [clear('lock'), clear('jelly')],
      layout: `
        .........
        .........
        .........
        L.......L
        .L.....L.
        ..LLLLL..
        .........
        2.......2
        22.....22`,
    },
    {
      de: 'Im Stollen',
      en: 'Down the Mine',
      gems: 5,
      goals: [clear('iron'), clear('stone')],
      layout: `
        _......._
        .........
        .........
        .........
        .........
        ...111...
        ..1i1i1..
        _11i1i11_`,
    },
    {
      de: 'Schneesturm',
      en: 'Blizzard',
      gems: 5,
      goals: [collect('blue', 55), collect('purple', 55)],
      isTimed: true,
      layout: `
        ..........
        ..........
        ..........
        ..._.._...
        ..........
        ._......_.
        ..........
        ..........`,
    },
    {
      de: 'Der Yeti',
      en: 'The Yeti',
      role: 'peak',
      gems: 5,
      goals: [clear('jelly'), clear('iron')],
      layout: `
        ._....._.
        .........
        ..I...I..
        .........
        ....j....
        .j.....j.
        .JjJjJjJ.
        ..JJJJJ..
        _......._`,
    },
    {
      de: 'Genau dosiert',
      en: 'Measure for Measure',
      gems: 5,
      goals: [fire('bomb', 2, '='), score(8000)],
      layout: `
        _......._
        .........
        .........
        .........
        .........
        .........
        .........
        _......._`,
    },
    {
      de: 'Eingeschneit',
      en: 'Snowed In',
      gems: 5,
      goals: [clear('stone'), clear('lock')],
      layout: `
        111111111
        1lllllll1
        1l.....l1
        1l.....l1
        1l.....l1
        1l.....l1
        1l.....l1
        11.....11`,
    },
    {
      de: 'Das Biwak',
      en: 'The Bivouac',
      gems: 5,
      goals: [clear('relic'), clear('moss')],
      layout: `
        ___.r.___
        __.....__
        _......._
        .........
        ....l....
        .........
        .........
        mm.....mm
        mmm...mmm`,
    },
    {
      de: 'Dünne Luft',
      en: 'Thin Air',
      gems: 7,
      goals: [score(4500), fire('line', 2)],
      layout: `
        ___...___
        __.....__
        _......._
        .........
        .........
        .........
        .........
        .........
        .........`,
    },
    {
      de: 'Das Gipfelkreuz',
      en: 'The Summit Cross',
      role: 'peak',
      gems: 5,
      goals: [clear('iron'), clear('jelly'), clear('lock')],
      layout: `
        _......._
        ....i....
        ...iIi...
        ....i....
        ....i....
        .........
        ...LjL...
        ..LjjjL..
        .LjJJJjL.
        _jjJJJjj_`,
    },
  ],
};
