import { type CampaignDesign, clear, collect, fire, matches, score, within } from './design';

export const vault: CampaignDesign = {
  theme: 'vault',
  name: { de: 'Juwelen-Meister', en: 'Jewel Master' },
  description: {
    de: 'Vom ersten Tausch bis zur Meisterprüfung in den königlichen Gewölben.',
    en: 'From your first swap to your masterpiece in the royal vaults.',
  },
  difficulty: 'easy',
  levels: [
    {
      de: 'Der Anfang',
      en: 'The Beginning',
      role: 'teaching',
      isGenerous: true,
      gems: 5,
      goals: [score(2500), matches(12)],
      layout: `
        .......
        .......
        .......
        .......
        .......
        .......
        .......`,
    },
    {
      de: 'Erste Herausforderung',
      en: 'First Challenge',
      role: 'teaching',
      isGenerous: true,
      gems: 5,
      goals: [score(5000), matches(20), within('moves')],
      layout: `
        _......_
        ........
        ........
        ........
        ........
        ........
        ........
        _......_`,
    },
    {
      de: 'Rubinrot',
      en: 'Ruby Red',
      role: 'teaching',
      isGenerous: true,
      gems: 5,
      goals: [collect('red', 30)],
      layout: `
        _.._._.._
        .........
        .........
        .........
        _......._
        __.....__
        ___...___
        ____.____`,
    },
    {
      de: 'Vier in einer Reihe',
      en: 'Four in a Row',
      role: 'teaching',
      isGenerous: true,
      gems: 5,
      goals: [fire('line', 3)],
      layout: `
        .......
        .-...-.
        .......
        .......
        .......
        .......
        .......`,
    },
    {
      de: 'Um die Ecke',
      en: 'Round the Corner',
      role: 'teaching',
      isGenerous: true,
      gems: 4,
      goals: [fire('bomb', 3)],
      layout: `
        ....____
        ....____
        ..*.____
        ........
        ........
        ........
        ........
        ........`,
    },
    {
      de: 'Süße Falle',
      en: 'Sticky Business',
      role: 'teaching',
      gems: 5,
      goals: [clear('jelly')],
      layout: `
        .......
        .......
        ..jjj..
        ..jjj..
        ..jjj..
        .......
        .......`,
    },
    {
      de: 'Der Bilderrahmen',
      en: 'The Picture Frame',
      gems: 5,
      goals: [clear('jelly')],
      layout: `
        ........
        .JjjjjJ.
        .j....j.
        .j....j.
        .j....j.
        .j....j.
        .JjjjjJ.
        ........`,
    },
    {
      de: 'Das Prisma',
      en: 'The Prism',
      role: 'teaching',
      gems: 5,
      goals: [fire('prism', 1), collect('blue', 35)],
      layout: `
        ___...___
        __.....__
        _......._
        ....@....
        .........
        _......._
        __.....__
        ___...___`,
    },
    {
      de: 'Doppelt hält besser',
      en: 'Better Together',
      role: 'teaching',
      gems: 5,
      goals: [fire('combo', 1), score(6000)],
      layout: `
        ........
        ........
        ........
        ........
        .--..*-.
        ........
        ........
        _......_`,
    },
    {
      de: 'Die Krone',
      en: 'The Crown',
      role: 'peak',
      gems: 5,
      goals: [clear('jelly')],
      layout: `
        .___.___.
        .._..._..
        .........
        .........
        .j.jJj.j.
        .........
        jjjjjjjjj
        _JJJJJJJ_`,
    },
    {
      de: 'Steinschlag',
      en: 'Rockfall',
      role: 'teaching',
      gems: 5,
      goals: [clear('stone')],
      layout: `
        .......
        .......
        .......
        .......
        .1.2.1.
        .......
        ..2.2..`,
    },
    {
      de: 'Die Mauer',
      en: 'The Wall',
      gems: 5,
      goals: [clear('stone')],
      layout: `
        ........
        ........
        ........
        ........
        ........
        ........
        11111111
        12222221`,
    },
    {
      de: 'Säulenhalle',
      en: 'Hall of Pillars',
      gems: 5,
      goals: [clear('stone'), collect('yellow', 45)],
      layout: `
        .........
        .........
        .2.....2.
        .2.....2.
        .3.....3.
        .2.....2.
        .2.....2.
        .........
        .........`,
    },
    {
      de: 'Unter dem Pflaster',
      en: 'Under the Paving',
      gems: 5,
      goals: [clear('jelly')],
      layout: `
        _....._
        .......
        .......
        .......
        .aaaaa.
        .ajJja.
        .aaaaa.
        _....._`,
    },
    {
      de: 'Die Sanduhr',
      en: 'The Hourglass',
      role: 'teaching',
      gems: 5,
      goals: [score(5000)],
      isTimed: true,
      layout: `
        .......
        .......
        _....._
        __...__
        _....._
        .......
        .......`,
    },
    {
      de: 'Schloss und Riegel',
      en: 'Under Lock and Key',
      role: 'teaching',
      gems: 5,
      goals: [clear('lock')],
      layout: `
        .......
        .......
        .l.l.l.
        .......
        .l.l.l.
        .......
        .......`,
    },
    {
      de: 'Das Fallgitter',
      en: 'The Portcullis',
      gems: 5,
      goals: [clear('lock'), clear('jelly')],
      layout: `
        ........
        ........
        ........
        ........
        llllllll
        ........
        .jjjjjj.
        .jjjjjj.`,
    },
    {
      de: 'Smaragd und Saphir',
      en: 'Emerald and Sapphire',
      gems: 6,
      goals: [collect('green', 35), collect('blue', 35)],
      layout: `
        _..___.._
        .........
        .........
        .........
        ....l....
        .........
        .........
        .........
        _..___.._`,
    },
    {
      de: 'Das Schmuckkästchen',
      en: 'The Jewel Case',
      gems: 4,
      goals: [clear('jelly'), score(8000)],
      layout: `
        J...J
        .JJJ.
        .J.J.
        .JJJ.
        J...J`,
    },
    {
      de: 'Die Schatzkammer',
      en: 'The Treasury',
      role: 'peak',
      gems: 5,
      goals: [clear('jelly'), clear('lock')],
      layout: `
        .........
        .........
        .........
        .2lllll2.
        .2JJJJJ2.
        .2JJJJJ2.
        .2222222.
        .........
        _......._`,
    },
    {
      de: 'Der goldene Kelch',
      en: 'The Golden Chalice',
      role: 'teaching',
      gems: 5,
      goals: [clear('relic')],
      layout: `
        _..r.._
        .......
        .......
        .......
        .......
        .......
        _....._`,
    },
    {
      de: 'Zwillingstürme',
      en: 'Twin Towers',
      gems: 5,
      goals: [clear('relic')],
      layout: `
        .r._._.r.
        ..._._...
        .........
        .........
        .........
        .........
        111...111
        .........`,
    },
    {
      de: 'Finger weg vom Gold',
      en: 'Hands Off the Gold',
      role: 'teaching',
      gems: 5,
      goals: [collect('purple', 20), collect('yellow', 36, '<=')],
      layout: `
        __....__
        _......_
        ........
        ........
        ........
        ........
        _......_
        __....__`,
    },
    {
      de: 'Der tiefe Schacht',
      en: 'The Deep Shaft',
      gems: 5,
      goals: [clear('relic')],
      layout: `
        __.r.__
        _....._
        .......
        ..lll..
        .......
        .......
        ..222..
        _....._
        __...__`,
    },
    {
      de: 'Gegen die Uhr',
      en: 'Against the Clock',
      role: 'peak',
      gems: 5,
      goals: [clear('jelly'), within('time')],
      isTimed: true,
      layout: `
        ___j.j___
        __jj.jj__
        _jj...jj_
        jj.....jj
        j...J...j
        jj.....jj
        _jj...jj_
        __jj.jj__
        ___j.j___`,
    },
    {
      de: 'Es grünt so grün',
      en: 'Creeping Green',
      role: 'teaching',
      gems: 5,
      goals: [clear('moss')],
      layout: `
        .......
        .......
        .......
        .......
        .......
        m.....m
        mmmmmmm`,
    },
    {
      de: 'Der vergessene Hof',
      en: 'The Forgotten Court',
      gems: 5,
      goals: [clear('moss'), clear('stone')],
      layout: `
        .........
        .........
        .........
        ...222...
        ..2mmm2..
        ..2mmm2..
        ...222...
        .........
        mm.....mm`,
    },
    {
      de: 'Sieben Juwelen',
      en: 'Seven Jewels',
      gems: 7,
      goals: [collect('white', 22), collect('orange', 22)],
      layout: `
        _........_
        ..........
        ..........
        .-......-.
        ..........
        ..........
        ...*..*...
        ..........
        ..........
        _........_`,
    },
    {
      de: 'Vor dem Thron',
      en: 'Before the Throne',
      gems: 5,
      goals: [clear('relic'), clear('jelly')],
      layout: `
        _.r...r._
        .........
        .........
        ..l...l..
        .........
        ...jjj...
        ..jjJjj..
        _.jJJJj._`,
    },
    {
      de: 'Die Meisterprüfung',
      en: 'The Masterpiece',
      role: 'peak',
      gems: 5,
      goals: [clear('jelly'), clear('relic'), clear('moss')],
      layout: `
        .___r___.
        .._..._..
        .........
        .........
        .l.l.l.l.
        .........
        .j.j2j.j.
        jJjJjJjJj
        mmjjjjjmm`,
    },
  ],
};
