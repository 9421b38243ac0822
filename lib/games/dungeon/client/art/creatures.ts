import type { MonsterId } from '../../content/monsters';
import { BOSSES } from './bosses';
import { type Figure, framesOf } from './figure';
import { cached, drawing, mirrored } from './sprite';

const FIGURES: Readonly<Record<MonsterId | 'merchant', Figure>> = {
  merchant: {
    motion: 'walks',
    rows: drawing(`
    .........PP.........
    ........PPPp........
    ..tttt.PPPPpp.......
    .tRRRRtyyyyyy.......
    .tttPPPPPPPPPPpp....
    NNNNNppkkkkkkpp.....
    NnnnN.pkykkykp...N..
    NNyNN.pkkkkkkp..NNN.
    NNNNNpPwwwwwwPp.yoy.
    NnnnNPPPwwwwPPPfywy.
    NNNNpPPPwwwwPPp.yoy.
    NNyNpPPPPwwPPPp.NNN.
    NNNNpPfPPPPPPPp.....
    .nn.pnnnnyynnnp.....
    ....pPPPPPPPNNp.....
    ....pPPPPPPPNtp.....
    ...ppPPPPPPPPPpp....
    ......nn...nn.......`),
  },
  rat: {
    motion: 'walks',
    rows: drawing(`
    ........mm.mm..
    m.......mGGGm..
    m...GGGGGGGGG..
    .m.GGGGGGGRGGG.
    .mgGGGGGGGGGGGm
    ..ggGGGGGGssw..
    ...ggggggg.....
    ...mm...mm.....`),
  },
  skeleton: {
    motion: 'walks',
    rows: drawing(`
    ...wwwwww....s.
    ..wwwwwwww..ss.
    ..bwkkwwkk..ss.
    ..bwkRwwkR..sG.
    ..bwwwwkww..sG.
    ...bbwwwww..sG.
    ....wkwkw...sG.
    .....bb....NNNN
    ..wwwwwwww..w..
    .w.bkwwkb.www..
    .w.bwwwwb...N..
    .b..kwwk.......
    ...rrrrrr......
    ...w.rr.w......
    ...w....w......
    ...ww...ww.....`),
  },
  archer: {
    motion: 'walks',
    rows: drawing(`
    ....rrrr......
    ..rrRRRRr..N..
    .rrRRRRRRr.sN.
    r.rRwwwwww.s.N
    ..rRwkywky.s.N
    ..rRwwwkww.s.t
    .s.rrwkwk..s.t
    .NrrRRRRrwwwwt
    .NrRRRRRr..s.t
    .NrRnnRRr..s.N
    ..rRRRnnr..s.N
    ..rrRrRrr..sN.
    ...w...w...N..
    ...w...w......
    ...ww..ww.....`),
  },
  bat: {
    motion: 'flaps',
    rows: mirrored(`
    ......P..
    .pp...PP.
    pPPp..PPP
    pPPPppPyP
    pPpPPpPPP
    pp.pPpPwk
    p...p.pPP
    .......pp
    .........
    .........`),
  },
  slime: {
    motion: 'wobbles',
    rows: drawing(`
    .....EEEE.....
    ...EEllEEEE...
    ..ElwllEEEEE..
    .EEllEEEEEEEE.
    .EElEEwkEEwkE.
    EEEEEEkkEEkkEE
    EEEbEEEEEEEEEE
    eEEEbEEkkkkEEe
    eeEEEEEEmmEEee
    .eeeeeeeeeeee.`),
  },
  slimelet: {
    motion: 'wobbles',
    rows: drawing(`
    ..llll..
    .lwllll.
    lllklkll
    lllklkll
    EllllllE
    .EEEEEE.`),
  },
  puffcap: {
    motion: 'walks',
    rows: mirrored(`
    .....RRR
    ...RRwwR
    ..RRRwwR
    .RwRRRRR
    RwwwRRRw
    RRwRRRRw
    rrrrrrrr
    ..nnbbbb
    ....wkww
    ....wkww
    ...bwwwk
    ...bwwww
    ....bbbb
    ....bb..`),
  },
  spider: {
    motion: 'walks',
    rows: mirrored(`
    ......ppp
    .....pPPP
    ..G.pPPPl
    .G.GpPPll
    G..gpPPPl
    G.G.Gpppp
    .G..GgRgR
    G..G.ggRg
    G.G..gggg
    ..G...w..
    ..G......`),
  },
  beetle: {
    motion: 'walks',
    rows: drawing(`
    ................w
    ....uUUUU......ww
    ..uUccUUUUu....wb
    .uUcCcUUUUUu..wwb
    uUUccUUUUUUugGwb.
    uUUUUUUUUUuggGGb.
    uuUUUUUUUuuggyGG.
    .uuuuuuuuuugggGG.
    ..ddddddddd.ggg..
    ..g..g..g..g.....
    .gg.gg..gg.gg....`),
  },
  toad: {
    motion: 'wobbles',
    rows: mirrored(`
    ..yyy....
    ..yky....
    .Nyyyooo.
    .NoooNoo.
    NooNoooo.
    Nokkkkkk.
    NNoffffff
    .NNfffff.
    NoNNffff.
    NooN.ttt.
    ttt.t....`),
  },
  shaman: {
    motion: 'walks',
    rows: drawing(`
    ..R..y..c......
    ..RR.y.cc...ll.
    ...RRyyc...lwll
    ...tttttt...ll.
    .E.tkkttkk..N..
    EEEtkyttky..N..
    .EEttRRttt..N..
    ...twkwkwt..N..
    ....tttt....N..
    ..eNNNNNNEEEE..
    .EeNbNNbN...N..
    .E.NNbbNN...N..
    ...ytytyt...N..
    ...E....E...N..
    ...EE...EE.....`),
  },
  wraith: {
    motion: 'floats',
    rows: mirrored(`
    .....cc
    ...ccCC
    ..cCCCC
    ..cCuuu
    ..cukkk
    ..cukck
    ..cukkk
    .ccCukk
    cCcCCuu
    CUcCCCC
    w.UcCCC
    w.UccCC
    ..UcccC
    ..UUccc
    ..U.Ucc
    ....U.U
    .......`),
  },
  knight: {
    motion: 'walks',
    rows: drawing(`
    ..RRRR........
    .RR.sss.......
    R..sssssG.....
    ..GsssssG.....
    ..GskkkkG.....
    ..GskckcG.....
    ..gGsskG.yyyyy
    .ssgGGGGsyUUUy
    .sGGsssGGyUwUy
    .gGGsssGGywwwy
    .sg.GsGG.yUwUy
    ....nyyn.yUUUy
    ...uUUUUu.yUy.
    ...GG..GG..y..
    ...gg..gg.....
    ...GGs.GGs....`),
  },
  eye: {
    motion: 'floats',
    rows: mirrored(`
    .P...P.
    ..P.ppp
    ..ppPPP
    .pPPwww
    .pPwwRR
    pPwwRRk
    pPwwRyk
    pPwwRRk
    .pPwwRR
    .ppPwww
    ..ppPPP
    ..P.ppp
    ..P..P.
    .P...P.
    .......`),
  },
  yeti: {
    motion: 'walks',
    rows: mirrored(`
    ...b......
    ...bb..www
    ....bwwwww
    ....wwUUUU
    ...wwUkyUU
    .wwwwUUUUU
    wwwwCUkwkk
    wwwCwwUUUU
    wwCswwwwww
    wwCswwwwCw
    wwC.swwwww
    wCC.swwCww
    UUU.sCwwww
    UUU.ssCCCC
    .....ssC..
    .....sCC..
    ....UUUU..`),
  },
  necromancer: {
    motion: 'floats',
    rows: drawing(`
    .....pp.....www
    ....pPPp....wkw
    ...pPPPPp...www
    ..pPPkkkkp...b.
    ..pPkmkkmk...n.
    ..pPkkkkkk...n.
    ..ppPkkkkp...n.
    .ypppPPPppy..n.
    .pPPpywypPPPbb.
    .pPPppyppPp..n.
    .bpPPpppPp...n.
    ..pPPpypPp...n.
    ..pPPpypPPp..n.
    .ppPPpypPPp..n.
    .yyyyyyyyyy..n.`),
  },
  imp: {
    motion: 'flaps',
    rows: mirrored(`
    ....w....
    ....wb...
    .r...RRRR
    rrr..RyyR
    rorr.RkyR
    roorrRRRR
    rr.orrRwk
    r...rrRRR
    .....RRoo
    ......Roo
    ......R..
    .....dd..
    .........`),
  },
  bomber: {
    motion: 'walks',
    rows: drawing(`
    .......yw...
    ......toy...
    .....t......
    ....GGGG....
    ..gggggggg..
    .gsGgggggggg
    .gGgoyggoyg.
    ggggooggoogg
    dggggggggggg
    ddgggoyoyogd
    .ddgggooogd.
    ..dddddddd..
    ...o....o...
    ...oo...oo..`),
  },
  furnace: {
    motion: 'wobbles',
    rows: mirrored(`
    .....GGG
    ......gd
    ......gg
    ...GGGGG
    ..Gggggg
    .GgyygGg
    .Ggoyygg
    NGgggggg
    NGgkkkkk
    .Ggokyky
    .Ggokoko
    .Ggrkoko
    .Ggggggg
    .NNNtNNN
    ..gg....
    .GGG....`),
  },
  ...BOSSES,
};

export const framesFor = cached((id: keyof typeof FIGURES) => framesOf(FIGURES[id]));
