import { type CampaignDesign, clear, collect, fire, matches, score, within } from './design';

export const stars: CampaignDesign = {
  theme: 'stars',
  name: { de: 'Sternenschmiede', en: 'Star Forge' },
  description: {
    de: 'Große Bretter, knappe Uhren und alle Hindernisse auf einmal.',
    en: 'Large boards, tight clocks and every obstacle at once.',
  },
  difficulty: 'hard',
  levels: [
    {
      de: 'Der Countdown',
      en: 'Countdown',
      role: 'teaching',
      gems: 5,
      goals: [fire('line', 3), score(5000)],
      layout: `
        __...__
        _....._
        _....._
        _....._
        .......
        .......
        .......
        .._._..`,
    },
    {
      de: 'Die Umlaufbahn',
      en: 'In Orbit',
      gems: 5,
      goals: [clear('jelly')],
      layout: `
        _..jjj.._
        ..j...j..
        .j.....j.
        j...1...j
        j..1_1..j
        j...1...j
        .j.....j.
        ..j...j..
        _..jjj.._`,
    },
    {
      de: 'Mondgestein',
      en: 'Moon Rock',
      gems: 5,
      goals: [clear('stone')],
      layout: `
        __......_
        _......11
        .......22
        ......23_
        ......23_
        ......23_
        .......22
        _......11
        __......_`,
    },
    {
      de: 'Der Satellit',
      en: 'The Satellite',
      gems: 5,
      goals: [clear('iron'), clear('jelly')],
      layout: `
        _......._
        .........
        .........
        jj.....jj
        jjj.I.jjj
        jj.....jj
        .........
        .........
        _......._`,
    },
    {
      de: 'Asteroidengürtel',
      en: 'The Asteroid Belt',
      gems: 6,
      goals: [clear('nut'), clear('stone')],
      layout: `
        .o...o..o
        o..o...o.
        .........
        .2...2...
        ...2...2.
        .........
        .........
        .........`,
    },
    {
      de: 'Der Komet',
      en: 'The Comet',
      gems: 5,
      goals: [clear('jelly'), collect('yellow', 50)],
      layout: `
        j......___
        .j......._
        ..j.j.....
        .j.j......
        ....jjj...
        ....jJJj..
        _...jJJj..
        __...jj...
        ___.......`,
    },
    {
      de: 'Doppelstern',
      en: 'Binary Star',
      gems: 5,
      goals: [fire('prism', 2), fire('combo', 1)],
      layout: `
        _...__..._
        ..........
        ..........
        ..........
        ..........
        ..........
        ..........
        _...__..._`,
    },
    {
      de: 'Die Luftschleuse',
      en: 'The Airlock',
      gems: 5,
      goals: [clear('relic'), clear('lock')],
      layout: `
        _.r...r._
        .........
        _lllllll_
        .........
        .........
        _lllllll_
        .........
        _......._`,
    },
    {
      de: 'Lichtgeschwindigkeit',
      en: 'Light Speed',
      gems: 4,
      goals: [score(30000)],
      isTimed: true,
      layout: `
        _....._
        .......
        .......
        .......
        .......
        .......
        _....._`,
    },
    {
      de: 'Das Schwarze Loch',
      en: 'The Black Hole',
      role: 'peak',
      gems: 5,
      goals: [clear('jelly'), clear('iron')],
      layout: `
        _........_
        ..........
        ..jjjjjj..
        ..jJiiJj..
        ..jJ__Jj..
        ..jJ__Jj..
        ..jJiiJj..
        ..jjjjjj..
        ..........
        _........_`,
    },
    {
      de: 'Fremdes Leben',
      en: 'Alien Life',
      gems: 5,
      goals: [clear('moss'), collect('purple', 50)],
      layout: `
        ._....._.
        .........
        .mm...mm.
        .mm...mm.
        .........
        .........
        ...mmm...
        _......._
        __.....__`,
    },
    {
      de: 'Der Große Wagen',
      en: 'The Plough',
      gems: 6,
      goals: [clear('jelly')],
      layout: `
        ..........
        .J........
        ...J......
        ....J.....
        .....J..J.
        ..........
        .....J.J..
        ..........`,
    },
    {
      de: 'Frachtraum',
      en: 'The Cargo Bay',
      gems: 5,
      goals: [clear('nut'), clear('iron')],
      layout: `
        oooooooo
        oooooooo
        i.i..i.i
        ........
        ........
        ........
        ........
        ........`,
    },
    {
      de: 'Sonnensegel',
      en: 'Solar Sails',
      gems: 5,
      goals: [clear('jelly'), clear('lock')],
      layout: `
        ..._._...
        .........
        LjL...LjL
        jJj...jJj
        jJj...jJj
        LjL...LjL
        .........
        ..._._...`,
    },
    {
      de: 'Der Rote Riese',
      en: 'The Red Giant',
      role: 'peak',
      gems: 6,
      goals: [collect('red', 55), clear('stone')],
      layout: `
        __......__
        _........_
        ..........
        ..........
        ....33....
        ....33....
        ..........
        ..........
        _........_
        __......__`,
    },
    {
      de: 'Die Kapsel',
      en: 'The Capsule',
      gems: 4,
      goals: [clear('relic'), clear('stone')],
      layout: `
        _r.r_
        .....
        .....
        .....
        .2.2.
        22322`,
    },
    {
      de: 'Die Saturnringe',
      en: "Saturn's Rings",
      gems: 5,
      goals: [clear('jelly'), clear('stone')],
      layout: `
        ___......_
        __......jj
        _.....jjj.
        ....aaj...
        ...jaa....
        .jjj....._
        jj......__
        _......___`,
    },
    {
      de: 'Strahlenschutz',
      en: 'Radiation Shield',
      gems: 6,
      goals: [clear('stone'), collect('green', 34, '<=')],
      layout: `
        _....._
        .......
        .......
        .3...3.
        ...3...
        .3...3.
        .......
        _....._`,
    },
    {
      de: 'Meteorschauer',
      en: 'Meteor Shower',
      gems: 5,
      goals: [clear('nut'), clear('jelly')],
      isTimed: true,
      layout: `
        o.o.o.o.o
        .o.o.o.o.
        .........
        .........
        .........
        ..J.J.J..
        .J.J.J.J.
        _......._`,
    },
    {
      de: 'Die Raumstation',
      en: 'The Space Station',
      role: 'peak',
      gems: 5,
      goals: [clear('jelly'), clear('lock'), clear('iron')],
      layout: `
        _......._
        .j.....j.
        ..l...l..
        ...LjL...
        ..ijJji..
        ...LjL...
        ..l...l..
        .j.....j.
        _......._`,
    },
    {
      de: 'Sternenstaub',
      en: 'Stardust',
      gems: 7,
      goals: [matches(40), collect('white', 18)],
      layout: `
        ..........
        ..........
        ..........
        ..........
        ..........
        ..........
        ..........
        ..........
        ..........
        ..........`,
    },
    {
      de: 'Das Wurmloch',
      en: 'The Wormhole',
      gems: 5,
      goals: [clear('relic')],
      layout: `
        ..r...r..
        .........
        .........
        .___.___.
        .........
        .........
        ..2...2..
        _......._`,
    },
    {
      de: 'Terraforming',
      en: 'Terraforming',
      gems: 5,
      goals: [clear('jelly'), clear('moss')],
      layout: `
        __.....__
        _......._
        .........
        .........
        .........
        ..jjjjj..
        .jMMMMMj.
        _MMMMMMM_`,
    },
    {
      de: 'Der Amboss',
      en: 'The Anvil',
      gems: 5,
      goals: [clear('iron'), fire('combo', 1)],
      layout: `
        .........
        .........
        .........
        .........
        .........
        ..iiiii..
        ....i....
        ...222...`,
    },
    {
      de: 'Der Pulsar',
      en: 'The Pulsar',
      role: 'peak',
      gems: 5,
      goals: [fire('line', 14), clear('jelly')],
      layout: `
        j...j...j
        .j..j..j.
        ..j...j..
        ...J.J...
        jj..i..jj
        ...J.J...
        ..j...j..
        .j..j..j.
        j...j...j`,
    },
    {
      de: 'Die Spiralgalaxie',
      en: 'The Spiral Galaxy',
      gems: 5,
      goals: [clear('stone')],
      layout: `
        _........_
        ..11111...
        .1.....1..
        .1..22....
        .1.2..2.1.
        .1.2..2.1.
        ....22..1.
        ..1.....1.
        ...11111..
        _........_`,
    },
    {
      de: 'Treibstoff sparen',
      en: 'Saving Fuel',
      gems: 5,
      goals: [clear('jelly'), matches(48, '<')],
      layout: `
        _....._
        .......
        .JJJJJ.
        .J...J.
        .J...J.
        .JJJJJ.
        .......
        _....._`,
    },
    {
      de: 'Notlandung',
      en: 'Emergency Landing',
      gems: 5,
      goals: [clear('relic'), clear('nut'), within('time')],
      isTimed: true,
      layout: `
        _.r.r._
        .ooooo.
        .......
        .......
        .......
        .......
        _.1.1._`,
    },
    {
      de: 'Die Supernova',
      en: 'Supernova',
      gems: 5,
      goals: [fire('combo', 3), score(28000, '>')],
      layout: `
        _........_
        ..........
        ..........
        ..........
        ....**....
        ....--....
        ..........
        ..........
        ..........
        _........_`,
    },
    {
      de: 'Die Sternenschmiede',
      en: 'The Star Forge',
      role: 'peak',
      gems: 5,
      goals: [clear('jelly'), clear('relic'), clear('iron'), clear('moss')],
      layout: `
        _.r....r._
        ..........
        ..........
        ..........
        ...lool...
        ..........
        ....II....
        .j.jJJj.j.
        jJjJbbJjJj
        mmjJbbJjmm`,
    },
  ],
};
