import { type CampaignDesign, clear, collect, fire, matches, score, within } from './design';

export const reef: CampaignDesign = {
  theme: 'reef',
  name: { de: 'Korallenriff', en: 'Coral Reef' },
  description: {
    de: 'Tauche zwischen Kokosnüssen, Netzen und Wracks nach Meerglas.',
    en: 'Dive for sea glass among coconuts, nets and wrecks.',
  },
  difficulty: 'medium',
  levels: [
    {
      de: 'Am Strand',
      en: 'On the Beach',
      role: 'teaching',
      gems: 5,
      goals: [collect('yellow', 30), collect('blue', 30)],
      layout: `
        ___.....
        __......
        _.......
        ........
        ........
        ........
        .......2
        .....222`,
    },
    {
      de: 'Kokosnüsse',
      en: 'Coconuts',
      role: 'teaching',
      gems: 5,
      goals: [clear('nut')],
      layout: `
        o.o.o.o
        .o.o.o.
        o.o.o.o
        .......
        .......
        .......
        .......`,
    },
    {
      de: 'Die Palme',
      en: 'The Palm Tree',
      gems: 5,
      goals: [clear('nut'), collect('green', 50)],
      layout: `
        _oo_o_oo_
        ooooooooo
        o.......o
        .........
        .........
        _......._
        _......._
        __.....__
        __.....__`,
    },
    {
      de: 'Gezeitentümpel',
      en: 'Rock Pools',
      gems: 5,
      goals: [clear('jelly')],
      layout: `
        ........_
        .JJ......
        .JJ..1...
        ....1.JJ.
        ...1..JJ.
        .JJJ.....
        .JJJ..1..
        _........`,
    },
    {
      de: 'Die Qualle',
      en: 'The Jellyfish',
      gems: 5,
      goals: [clear('jelly')],
      layout: `
        __.....__
        _.JJJJJ._
        .JJJJJJJ.
        .jjjjjjj.
        .........
        .........
        _......._
        _._.j._._`,
    },
    {
      de: 'Im Netz',
      en: 'In the Net',
      gems: 5,
      goals: [clear('lock')],
      layout: `
        .........
        .........
        ..l.l.l..
        .l.l.l.l.
        l.l.l.l.l
        .l.l.l.l.
        ..l.l.l..
        .........`,
    },
    {
      de: 'Der Seestern',
      en: 'The Starfish',
      gems: 5,
      goals: [clear('jelly'), score(10000)],
      layout: `
        ___...___
        ___.j.___
        ....j....
        .jjjJjjj.
        _..jJj.._
        _..j.j.._
        _.j...j._
        .........`,
    },
    {
      de: 'Sandburg',
      en: 'Sandcastle',
      gems: 5,
      goals: [clear('stone')],
      layout: `
        .........
        .........
        .........
        .........
        ....1....
        1...2...1
        2.1.2.1.2
        221222122`,
    },
    {
      de: 'Wellenreiten',
      en: 'Catch the Wave',
      gems: 5,
      goals: [matches(50)],
      isTimed: true,
      layout: `
        ..__..__.
        .........
        .........
        .........
        .........
        .........
        .........
        _..__..__`,
    },
    {
      de: 'Die Riesenmuschel',
      en: 'The Giant Clam',
      role: 'peak',
      gems: 5,
      goals: [clear('jelly'), clear('nut')],
      layout: `
        __ooooo__
        _o.....o_
        o.......o
        ...lll...
        ..lJJJl..
        j.lJJJl.j
        jj.lll.jj
        _jjjjjjj_
        __jjjjj__`,
    },
    {
      de: 'Perlentaucher',
      en: 'Pearl Diver',
      gems: 5,
      goals: [clear('relic'), clear('nut')],
      layout: `
        _.r...r._
        ..o...o..
        .ooo.ooo.
        ..o...o..
        .........
        .........
        .........
        _......._`,
    },
    {
      de: 'Der Tangwald',
      en: 'The Kelp Forest',
      gems: 5,
      goals: [clear('moss'), collect('red', 45)],
      layout: `
        .........
        .........
        .........
        .........
        .m.....m.
        .m..m..m.
        .m..m..m.
        mm.mmm.mm`,
    },
    {
      de: 'Zwei Buchten',
      en: 'Two Coves',
      gems: 4,
      goals: [clear('jelly')],
      layout: `
        ...._....
        ...._....
        ...._....
        .jj._.jj.
        jJJj_jJJj
        jJJj_jJJj
        _jj___jj_`,
    },
    {
      de: 'Der Clownfisch',
      en: 'The Clownfish',
      gems: 6,
      goals: [collect('orange', 38), fire('line', 3)],
      layout: `
        ___....___
        __......_.
        _.........
        ..1.......
        ..........
        _.........
        __......_.
        ___....___`,
    },
    {
      de: 'Der Anker',
      en: 'The Anchor',
      role: 'peak',
      gems: 5,
      goals: [clear('stone'), clear('jelly')],
      layout: `
        ___...___
        __..b..__
        _......._
        ..aabaa..
        ....b....
        ....b....
        b...b...b
        bb..b..bb
        _bbbbbbb_`,
    },
    {
      de: 'Ruhige See',
      en: 'Calm Waters',
      gems: 4,
      goals: [score(15000)],
      layout: `
        ......
        ......
        ......
        ......
        ......
        ......`,
    },
    {
      de: 'Seeigel',
      en: 'Sea Urchins',
      gems: 6,
      goals: [clear('stone')],
      layout: `
        .........
        ..1...1..
        .131.131.
        ..1...1..
        .........
        ....1....
        ...131...
        ....1....`,
    },
    {
      de: 'Die Flaschenpost',
      en: 'Message in a Bottle',
      gems: 5,
      goals: [clear('relic'), clear('lock')],
      layout: `
        __.r.__
        __...__
        _.lll._
        .......
        .......
        .lllll.
        .......
        .......
        .......`,
    },
    {
      de: 'Strömung',
      en: 'The Current',
      gems: 5,
      goals: [clear('jelly')],
      layout: `
        jj.......
        .jj......
        ..jj..o..
        .o.jj....
        ....jj.o.
        ..o..jj..
        ......jj.
        _......jj`,
    },
    {
      de: 'Das Wrack',
      en: 'The Wreck',
      role: 'peak',
      gems: 5,
      goals: [clear('relic'), clear('moss')],
      layout: `
        ..r...r..
        .........
        .........
        .........
        ....2....
        ..1.2.1..
        .........
        m.......m
        _mm.m.mm_`,
    },
    {
      de: 'Das Atoll',
      en: 'The Atoll',
      gems: 5,
      goals: [clear('jelly')],
      layout: `
        _......._
        .........
        ..JJJJJ..
        ..J...J..
        ..J._.J..
        ..J...J..
        ..JJJJJ..
        .........
        _......._`,
    },
    {
      de: 'Feuerkoralle',
      en: 'Fire Coral',
      gems: 5,
      goals: [clear('nut'), collect('red', 26, '<=')],
      layout: `
        ooooooo
        ooooooo
        o.o.o.o
        .......
        .......
        .......
        .......
        _....._`,
    },
    {
      de: 'Die Schildkröte',
      en: 'The Turtle',
      gems: 5,
      goals: [clear('stone'), clear('jelly')],
      layout: `
        ___...___
        ._....._.
        .........
        _.abbba._
        _abbbbba_
        _.abbba._
        .........
        ._....._.`,
    },
    {
      de: 'Luft anhalten',
      en: 'Hold Your Breath',
      gems: 5,
      goals: [clear('relic'), within('time')],
      isTimed: true,
      layout: `
        _r...r_
        .......
        .......
        .......
        .......
        _....._`,
    },
    {
      de: 'Der Krake',
      en: 'The Kraken',
      role: 'peak',
      gems: 5,
      goals: [clear('moss'), clear('jelly')],
      layout: `
        __mmmmm__
        _.mMMMm._
        .........
        .........
        .........
        .j.j.j.j.
        .j.j.j.j.
        jj.j.j.jj
        j_.j_j._j`,
    },
    {
      de: 'Leuchtplankton',
      en: 'Glowing Plankton',
      gems: 6,
      goals: [fire('combo', 2), score(10000)],
      layout: `
        ..........
        ..........
        .-......-.
        ..........
        ..........
        ..........
        ...*..*...
        ..........
        ..........`,
    },
    {
      de: 'Die Hummerreuse',
      en: 'The Lobster Pot',
      gems: 5,
      goals: [clear('nut'), clear('lock')],
      layout: `
        .loooool.
        .loooool.
        .lllllll.
        .........
        .........
        .........
        .........
        _......._`,
    },
    {
      de: 'Der Tiefseegraben',
      en: 'The Trench',
      gems: 5,
      goals: [clear('jelly')],
      layout: `
        .........
        .........
        .........
        .........
        1.......1
        _1.....1_
        __1.j.1__
        __1jJj1__
        __1JJJ1__
        ___JJJ___`,
    },
    {
      de: 'Ebbe und Flut',
      en: 'Ebb and Flow',
      gems: 6,
      goals: [collect('blue', 28), matches(35)],
      layout: `
        _......_
        ........
        ........
        ..__....
        ....__..
        ........
        ........
        _......_`,
    },
    {
      de: 'Neptuns Palast',
      en: "Neptune's Palace",
      role: 'peak',
      gems: 5,
      goals: [clear('relic'), clear('jelly'), clear('nut')],
      layout: `
        ._r_.._r_.
        ..........
        .ooo..ooo.
        ..........
        ..........
        ..l....l..
        ..........
        .j.jjjj.j.
        bjJjJJjJjb
        _jjjJJjjj_`,
    },
  ],
};
