import { type CampaignDesign, clear, collect, composed, fire } from './design';

const BERRIES = { de: 'Beerenkorb', en: 'Basket of berries' };
const STORES = { de: 'Vorräte', en: 'Provisions' };
const SPARKS = { de: 'Funken', en: 'Sparks' };

export const grove: CampaignDesign = {
  theme: 'grove',
  name: { de: 'Lichterwald', en: 'Firefly Grove' },
  description: {
    de: 'Glühwürmchen finden ihr Ziel von selbst, und Portale führen quer durch den Wald.',
    en: 'Fireflies find their own targets, and portals lead from one end of the wood to the other.',
  },
  difficulty: 'medium',
  levels: [
    {
      de: 'Lichter im Gras',
      en: 'Lights in the Grass',
      role: 'teaching',
      gems: 5,
      goals: [fire('firefly', 4)],
      hasFireflies: true,
      layout: `
        _....._
        .......
        ..f.f..
        .......
        .......
        .......
        _....._`,
    },
    {
      de: 'Außer Reichweite',
      en: 'Out of Reach',
      role: 'teaching',
      gems: 5,
      goals: [clear('jelly')],
      hasFireflies: true,
      layout: `
        j_....._j
        __.....__
        __.....__
        j_....._j
        __.....__
        __.....__
        j_....._j`,
    },
    {
      de: 'Fliegenpilze',
      en: 'Toadstools',
      gems: 6,
      goals: [clear('jelly')],
      hasFireflies: true,
      layout: `
        __jjjj__
        _jJjjJj_
        jjjjjjjj
        Jj....jJ
        __....__
        __....__
        _......_`,
    },
    {
      de: 'Die hohle Eiche',
      en: 'The Hollow Oak',
      gems: 5,
      goals: [clear('stone')],
      hasFireflies: true,
      layout: `
        ........
        ........
        ........
        ..____..
        .._11_..
        .._22_..
        .1____1.
        11....11`,
    },
    {
      de: 'Käferpanzer',
      en: 'Beetle Shells',
      gems: 5,
      goals: [clear('iron')],
      hasFireflies: true,
      layout: `
        ........
        .i....i.
        ........
        ...II...
        ...II...
        ........
        .i....i.
        ........`,
    },
    {
      de: 'Der Kaninchenbau',
      en: 'The Rabbit Hole',
      role: 'teaching',
      gems: 4,
      goals: [clear('relic')],
      layout: `
        .r.._....  .....abcd
        ...._....  .........
        ...._....  .........
        ...._....  .........
        ...._....  ABCD.....`,
    },
    {
      de: 'Zwei Lichtungen',
      en: 'Two Clearings',
      gems: 5,
      goals: [clear('jelly')],
      layout: `
        ...._....  .....abcd
        ...._....  .........
        jjjj_jjjj  .........
        jJJj_jJJj  .........
        jJJj_jJJj  .........
        jjjj_jjjj  .........
        ...._....  ABCD.....`,
    },
    {
      de: 'Eichelernte',
      en: 'Acorn Harvest',
      gems: 6,
      goals: [clear('nut')],
      hasFireflies: true,
      layout: `
        oooo_....  .....abcd
        o..o_....  .........
        ...._....  .........
        ...._....  .........
        .oo._....  .........
        ...._o..o  .........
        ...._oooo  ABCD.....`,
    },
    {
      de: 'Beerenlese',
      en: 'Berry Picking',
      gems: 6,
      goals: [composed(BERRIES, { red: 1, blue: 1, purple: 2 }, 120)],
      hasFireflies: true,
      layout: `
        _..__.._
        ........
        ........
        ........
        ........
        _......_
        __....__`,
    },
    {
      de: 'Die alte Eule',
      en: 'The Old Owl',
      role: 'peak',
      gems: 5,
      goals: [clear('jelly'), clear('lock')],
      hasFireflies: true,
      layout: `
        J_______J
        jj.....jj
        .LLL.LLL.
        .L.L.L.L.
        .LLL.LLL.
        ....2....
        _.jjjjj._
        __jJJJj__`,
    },
    {
      de: 'Gekreuzte Wurzeln',
      en: 'Crossed Roots',
      gems: 5,
      goals: [clear('relic')],
      layout: `
        .r....r.  ........
        ........  ........
        ........  ........
        ........  ABC..DEF
        ________  ........
        ........  def..abc
        ........  ........
        ........  ........`,
    },
    {
      de: 'Feenring',
      en: 'Fairy Ring',
      gems: 5,
      goals: [clear('jelly'), fire('firefly', 6)],
      hasFireflies: true,
      layout: `
        __jjjj__
        _j....j_
        j......j
        j..__..j
        j..__..j
        j......j
        _j....j_
        __jjjj__`,
    },
    {
      de: 'Die Quelle',
      en: 'The Spring',
      gems: 5,
      goals: [collect('blue', 35)],
      layout: `
        ___...___  .........
        ___...___  .........
        ___...___  ...ABC...
        _________  .........
        .........  .a..b..c.
        .........  .........
        ..2...2..  .........
        _......._  .........`,
    },
    {
      de: 'Brombeerranken',
      en: 'Brambles',
      gems: 6,
      goals: [clear('moss'), clear('lock')],
      hasFireflies: true,
      layout: `
        mm....mm
        ml....lm
        ........
        ..l..l..
        ..l..l..
        ........
        ml....lm
        mm....mm`,
    },
    {
      de: 'Der Dachsbau',
      en: 'The Badger’s Sett',
      role: 'peak',
      gems: 5,
      goals: [clear('relic'), clear('stone')],
      layout: `
        r..r_....  .....abcd
        ...._....  .........
        ...._....  .........
        ...._....  .........
        ...._2..2  .........
        1111_....  .........
        ...._....  ABCD.....
        _____1111  .........`,
    },
    {
      de: 'Abenddämmerung',
      en: 'Dusk',
      gems: 5,
      goals: [fire('firefly', 10)],
      isTimed: true,
      hasFireflies: true,
      layout: `
        __....__
        _......_
        ........
        ........
        ........
        ........
        _......_`,
    },
    {
      de: 'Baumkronen',
      en: 'Treetops',
      gems: 5,
      goals: [clear('jelly')],
      hasFireflies: true,
      layout: `
        JJ_JJJ_JJ
        _________
        .........
        .........
        .........
        _......._
        __.jjj.__
        ___jjj___`,
    },
    {
      de: 'Drei Terrassen',
      en: 'Three Terraces',
      gems: 5,
      goals: [clear('jelly')],
      layout: `
        ....._____  ..........
        .jjj._____  ..........
        .jjj._____  ABCDE.....
        _____.....  .....abcde
        _____.JJJ.  ..........
        _____.JJJ.  .....FGHIJ
        ....._____  fghij.....
        .jjj._____  ..........
        .jjj._____  ..........`,
    },
    {
      de: 'Lastenfalter',
      en: 'Carrier Moths',
      gems: 6,
      goals: [fire('combo', 2), clear('iron')],
      hasFireflies: true,
      layout: `
        ........
        ..f-....
        ........
        ........
        ........
        ........
        ________
        iIiIIiIi`,
    },
    {
      de: 'Das Spinnennetz',
      en: 'The Spider’s Web',
      role: 'peak',
      gems: 5,
      goals: [clear('jelly')],
      hasFireflies: true,
      layout: `
        L...L...L
        .L..L..L.
        ..L.j.L..
        ...jJj...
        LLjJJJjLL
        ...jJj...
        ..L.j.L..
        .L..L..L.
        L...L...L`,
    },
    {
      de: 'Der Bach fließt bergauf',
      en: 'Uphill Brook',
      gems: 4,
      goals: [clear('relic')],
      layout: `
        _____....  .....abcd
        _____....  .........
        _____....  .........
        .r.._....  .........
        ...._.11.  .........
        ...r_____  .........
        ...._____  .........
        ...._____  ABCD.....`,
    },
    {
      de: 'Wintervorrat',
      en: 'Winter Stores',
      gems: 6,
      goals: [composed(STORES, { nut: 5, yellow: 1 }, 95)],
      hasFireflies: true,
      layout: `
        o.o..o.o
        .o.oo.o.
        ........
        ........
        ..2..2..
        ........
        _o....o_
        __o..o__`,
    },
    {
      de: 'Irrlicht',
      en: 'Will-o’-the-Wisp',
      gems: 5,
      goals: [fire('firefly', 7), collect('green', 60, '<=')],
      hasFireflies: true,
      layout: `
        _......_
        ........
        ...__...
        ........
        ........
        ...__...
        ........
        _......_`,
    },
    {
      de: 'Maulwurfshügel',
      en: 'Molehills',
      gems: 5,
      goals: [clear('jelly')],
      hasFireflies: true,
      layout: `
        ........  .....bc.
        ........  ........
        ........  ........
        .j....j.  .BC.....
        jaj..jaj  ........
        bbbjjbbb  ........`,
    },
    {
      de: 'Der Hirsch',
      en: 'The Stag',
      role: 'peak',
      gems: 5,
      goals: [clear('relic'), clear('iron')],
      hasFireflies: true,
      layout: `
        .r.___.r.  .........
        ...___...  .........
        ...___...  ABC...DEF
        _________  .........
        _......._  .abc.def.
        _......._  .........
        _.i...i._  .........
        _......._  .........
        __.iIi.__  .........`,
    },
    {
      de: 'Morgentau',
      en: 'Morning Dew',
      gems: 7,
      goals: [clear('jelly')],
      hasFireflies: true,
      layout: `
        ........
        .J.j.J.j
        ........
        j.J.j.J.
        ........
        .J.j.J.j
        ........
        j.J.j.J.`,
    },
    {
      de: 'Die Ameisenstraße',
      en: 'The Ant Trail',
      gems: 5,
      goals: [clear('nut'), clear('relic')],
      layout: `
        .r._ooo_..  ....abc...
        o.o_..._..  ..........
        ..._..._..  ..........
        ..._..._..  ..........
        ..._..._..  ABC.......
        ____......  ..........
        ____......  ..........
        ____.o..o.  ..........`,
    },
    {
      de: 'Wetterleuchten',
      en: 'Summer Lightning',
      gems: 5,
      goals: [composed(SPARKS, { cascade: 1, firefly: 2, line: 3 }, 75)],
      hasFireflies: true,
      layout: `
        ___......
        __.......
        _........
        .........
        ........_
        .......__
        ......___`,
    },
    {
      de: 'Das Hexenhaus',
      en: 'The Witch’s Cottage',
      gems: 5,
      goals: [clear('moss'), clear('jelly')],
      hasFireflies: true,
      layout: `
        ___MM___
        __MjjM__
        _MjjjjM_
        ........
        ........
        .LL..LL.
        .LL..LL.
        ...JJ...`,
    },
    {
      de: 'Das Herz des Waldes',
      en: 'Heart of the Forest',
      role: 'peak',
      gems: 6,
      goals: [clear('relic'), clear('jelly'), clear('iron')],
      hasFireflies: true,
      layout: `
        .r..__..r.  ..........
        ....__....  ..........
        .jj.__.jj.  ..........
        ....__....  ABCD..EFGH
        __________  ..........
        _........_  .efghabcd.
        _.JjiijJ._  ..........
        __jjjjjj__  ..........
        ___jJJj___  ..........`,
    },
  ],
};
