// Small signs for what has no body of its own: perks, skills, elites' traits, curses and shrines.
import type { ClassId } from '../../content/classes';
import type { EliteId } from '../../content/elites';
import type { PerkId } from '../../content/perks';
import type { CurseId, ShrineId } from '../../content/shrines';
import { INK } from './palette';
import { cached, drawing, spriteOf } from './sprite';

export type EmblemId = PerkId | ClassId | EliteId | CurseId | ShrineId;

const EMBLEMS: Readonly<Record<EmblemId, string>> = {
  twinShot: '...yyy. ooyywwy ...yyy. ....... ...yyy. ooyywwy ...yyy.',
  piercing: '..G.... ..G..w. ..s..ww yyyyyww ..s..ww ..G..w. ..G....',
  ricochet: 'y....ww .y...ww .y..y.. ..y.y.. ..yy... ...w... GGGGGGG',
  bankShot: 'G..y... G.y.... Gy..... Gw..RR. Go.RwwR G.oRwwR G...RR.',
  homing: '....RRR ..yyRwR .y..RRR y...... y...... .y..... ..oo...',
  fork: '.....ww ....yww ...y... ooyw... ...y... ....yww .....ww',
  boomerang: 'tttttN. tyyyyyN tyNNNN. tyN.... tyN..w. tyN...w .N..ww.',
  heavyShot: '..ggg.. .gsGgg. gswGggg gGGgggd gggggdd .gggdd. ..ddd..',
  sweeper: '....m.m .....w. oyyywww .....w. ....m.m .m..... mmm....',
  rearGuard: '...E... .w.E.w. ww.l.ww wyylyyw ww.l.ww .w.E.w. ...E...',
  crossfire: 'w..w..w y..y..y .y.y.y. .o.o.o. ..ooo.. ..GGG.. ..ggg..',
  firstRound: '..y...w .yyy.ww .ywy..w .yyy..w .ttt..w .ttt.www .NNN...',
  lastRound: '....R.. ...RRR. ...RwR. g.gRRR. g.gttt. g.gttt. g.gNNN.',
  reloadBurst: 'y..y..y .o...o. ..GGG.. y.GtG.y ..GGG.. .o...o. y..y..y',
  rollReload: '..ccc.c .c...cc c..yccc c..y... c..t..c .c...c. ..ccc..',
  shrapnel: 's.....s .swwws. .wkwkw. swwwwws ..wkw.. .s...s. s..s..s',
  thorns: '...l... l..E..l .EEEEE. lEERE.l .EEEEE. l..E..l ...l...',
  bladeWave: '....cc. ...w.Cc ..ws..C .ws...C ys....C Ny...Cc N...cc.',
  riposte: '.....w. .m...w. mmmm.s. .m...s. ....yyy yyy..N. .y...N.',
  hairTrigger: 'yy.yy.. .yy.yy. ..ww.ww ..ww.ww .yy.yy. yy.yy..',
  bandolier: 'y..y..y yy.yy.y tt.tt.t NNNNNNN nnnnnnn tt.tt.t',
  chain: '...cCC. ..cCC.. .cCC... cCCwCCc ...CCc. ..CCc.. .Cc....',
  incendiary: '...o... ..oo..o .ooyo.o .oyyooo ooywyyo oyywwyo .oyyyo.',
  frostbite: '...C... .C.c.C. ..ccc.. CccwccC ..ccc.. .C.c.C. ...C...',
  explosive: '....ty. ...t.o. ..GG... .gggg.. gsgggg. gggggd. .gddd..',
  wildfire: '...o... ..oyo.. ..oyo.. o..R..o yo...oy yyo.oyy RRR.RRR',
  brittle: '.CCkcc. CCCkccc CCkcccU CCckcUU Ccckk.U .ckcUk. ..cUU..',
  steam: '.w..w.. w..w..w .w..w.w ....... ooo.ccc oyo.cCc .o...c.',
  longShot: '...R... .RRRRR. .R...R. RR.w.RR .R...R. .RRRRR. ...R...',
  pointBlank: '....o.y ....yo. GGGgwyo GsGgwwy nn..wyo nn..yo. ....o.y',
  ambush: '....CCC .....C. ..s.CCC ..s.... ..w.... .yyy... ..N....',
  executioner: '.ss.N.. swsGNG. swsGNG. sws.N.. .Rs.N.. .R..N.. ....n..',
  giantSlayer: 'y..y..y yy.y.yy yyyyyyy ...w... ...w... ..NNN.. ...N...',
  keenEye: '..www.. .wwUww. wwUkUww .wwUww. ..www..',
  glassCannon: '.....CC ...CCcC .CCcwcC CcwccC. CccCN.. .CNtN.. ...N...',
  vampire: 'rRRRRRr RwwwwwR .wk.kw. .w...w. .R..... ....... .R.....',
  secondWind: 'w.....w ww.y.ww wwRyRww .RRRRR. .RRRRR. ..RRR.. ...R...',
  adrenaline: '.RR.RR. RRRyRRR RRyyRRR RyyyyyR .RRyyR. ..RyR.. ...r...',
  shockwave: '..sss.. .s...s. s..w..s s.www.s s..w..s .s...s. ..sss..',
  fieldRations: '..w.w.. ...w... .ttttt. ttNtNtt tttttNt NttttNN .NNNNN.',
  focus: 'yyyyyyy .CcccC. ..CcC.. ...c... ..C.C.. .CcccC. yyyyyyy',
  ironSkin: 'ss...ss sGsssGs .GswsG. .GsssG. .GGsGG. .gyyyg. .gG.Gg.',
  fleetFoot: 'w..NN.. ww.NN.. .wwNN.. ...NN.. ...NNNN ...nnnn',
  softSoles: '..P.P.. P.P.P.P P.....P ..PPP.. .PPmPP. .PPPPP.',
  scavenger: '.ll.ll. lEElEEl .EElEE. lEElEEl .ll.ll. ...e... ..e....',

  ranger:
    'w...w...w .y..y..y. ..t.t.t.. ......... wyt.l.tyw ......... ..t.t.t.. .y..y..y. w...w...w',
  paladin:
    'yyyyyyyyy ywwwRwwwy ywwwRwwwy yRRRRRRRy ywwwRwwwy .ywwRwwy. .ywwRwwy. ..ywRwy.. ...yyy...',
  witch:
    '..PPPP... .PPmmPPP. PPmPPPPPP pPPPPPPPp .ppcCppp. ..cC...c. .cCCC.cC. ...C..C.. ..C......',
  thief:
    '...sss... .sswwss.. sswwssss. sGkcskcGs GssssssGG .GGssGGG. ...GGG..s .s...G... ...g.....',

  swift: 'y.y.. .y.y. ..y.y .y.y. y.y..',
  armoured: 'sssss swwGs swGGs .sGs. ..s..',
  volatile: '...oy ..o.. .ooo. owooo .ooo.',
  mending: '..l.. ..l.. llwll ..l.. ..l..',
  spiteful: 'm.m.m .mmm. mmwmm .mmm. m.m.m',

  frailty: 'PPP.PPP PmP.PPP PmPP.PP PPP.PPP .PP.PP. ..P.P..',
  clamour: '...P... m.PPP.m m.PmP.m ..PPP.. .PPPPP. ...w...',
  gloom: '..PPP.. .PPp... PPp..m. PPp.... PPPp... .PPPPP. ..PPP..',
  lead: '..ppp.. ..p.p.. .PPPPP. .PmPPP. PPPPPPP ppppppp',
  famine: '.m...m. ..m.m.. ....... PpppppP .PPPPP. ..PPP..',
  rust: '..P.P.. .PPPPP. PPN.PPP .P...P. PPP.NPP .PNPPP. ..P.P..',

  blood: '...R... ...R... ..RRR.. .RwRRR. .RRRRr. ..Rrr..',
  pact: 'P.....P PPwwwPP .wmwmw. .wwwww. ..wkw.. ..w.w..',
  idol: '.yyyyy. .yRyRy. .yyyyy. ..yky.. yyyyyyy ..ttt.. .tt.tt.',
  bell: '...N... ..ttt.. .twttN. .ttttN. tttttNN ...y...',
  spring: '.c.C.c. c..C..c c..c..c ...c... UcccccU .UUUUU.',
};

export const emblemOf = cached((id: EmblemId) => spriteOf(drawing(EMBLEMS[id])));

export const ELITE_COLOURS: Readonly<Record<EliteId, string>> = {
  swift: INK.y,
  armoured: INK.s,
  volatile: INK.o,
  mending: INK.l,
  spiteful: INK.m,
};

export const SHRINE_COLOURS: Readonly<Record<ShrineId, string>> = {
  blood: INK.R,
  pact: INK.P,
  idol: INK.y,
  bell: INK.t,
  spring: INK.c,
};
