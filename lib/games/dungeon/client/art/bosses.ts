import type { Figure } from './figure';
import { drawing, mirrored } from './sprite';

export const BOSSES = {
  boneKing: {
    motion: 'walks',
    rows: mirrored(`
    ........y...y..y
    ........yy.yyy.y
    ........yyyyRyyy
    ........tyyyyyyc
    ........tttttttt
    .......bwwwwwwww
    .......bwwwwwwww
    .......bwkkkkwww
    .......bwkRykwww
    .......bwkRRkwww
    .......bbwkkwwwk
    ..w.....bbwwwwkk
    ..ww.....bwwwwww
    .yyyyyy..bwkwkwk
    yyttttyy.kkkkkkk
    ytRRRRtywwbwbwbw
    .rRRRRRwwkwbbbbb
    .rRRRRrwwwwwwyyy
    .rRRRrkkbwwwwwyR
    rrRRwrkbkkkkkkwy
    rRRRwrkkbwwwwwww
    rRRwbrkbkkkkkkww
    rRRwrrkkkbwwwwww
    rRwwwrrkkkkkkkwb
    rRwkwwrknnnnnnyy
    rRwrwrrkpPPPPpyt
    rRRrrrrkpPPPpPPP
    rRRrrrrkppPppPPp
    rrRrrrr.bww.p.pp
    rrRrr.r..bw.....
    r.rr.....bw.....
    .r......bww.....
    .......wwwww....`),
  },
  sporeMother: {
    motion: 'wobbles',
    rows: mirrored(`
    .............PPPPP
    ..........PPPPmmPP
    ........PPPPPmwwmP
    ...l..PPmmPPPPmmPP
    ..lElPPmwwmPPPPPPP
    ...bPPPmwwmPPPPPPm
    ...PPPPPmmPPPPPPmw
    ..PPPPPPPPPPmmPPPm
    .PPmmPPPPPPmwmPPPP
    .PmwmPPPPPPPmPPPPP
    pPPmPPPPPPPPPPPPPP
    ppPPPPPppppppppppp
    .ppppppnbnbnbnbnbn
    ..l.nbnbnnnnnnnnnn
    ..l...l.nbbbbbbbbb
    ..E...l.bkkkwwwwwl
    ......E.bwklkkwwlk
    ...RR...bwkllkwwwl
    ..RwRR..bwwkkwwwww
    ..rrrr.bbwwwwwwwww
    ...bw.bbbwwwkkkkkk
    ...bwbbwbwwkwkwkwk
    ....bwwbbwwkkrrrrr
    .....bb.bwwkkwrwrw
    ........bbwwkkkkkk
    .......ebbwwwwwwww
    .....eEEbbbwbwwbww
    ...eEEeEEbbbbbbbbb
    ..eEe.eEeEEebbEEbb
    .ee..ee..ee.eEe.ee`),
  },
  frostWarden: {
    motion: 'floats',
    rows: mirrored(`
    ................C
    ......C.....C...C
    ......Cc....Cc.cC
    .......Cc...CccCC
    .......cCc.cCCcCC
    ........cCccccccc
    ..........uUUUUUw
    .C........uUsssss
    .CC..C....uskkkks
    .cCC.Cc...uskCckk
    ..cCCCc...uskkkkk
    .UccCCcU..uUsskks
    UUUcccUUu..uUsCsC
    uUUUUUUuuuuuUCCCC
    .uuuuuuuUUUUUcCCC
    ..uUU.uUUssUUUcCC
    ..uUU.uUUUssUUUcC
    .uUU..uuUUUssUUUw
    .sss...uUUUUssUcw
    cCCCc..uuUUUUsUUc
    CCwCC...uuuuuuyyy
    cCCCc...uUUUUuuUy
    .c.c...uUUcUUUuUU
    .......uUUcUUUuUc
    ......uUUccUUuuUc
    ......uUUcUUUuUUc
    .....uUUccUUuuUcC
    .....ucUcCUcu.ucC
    .....c.cC.cCc..cC
    .......C...C....C
    .................
    .................`),
  },
  forgeTyrant: {
    motion: 'walks',
    rows: mirrored(`
    ....w.............
    ...wb............y
    ...wb..........y.o
    ...wwb.........oyo
    ....wwb.....rrrooo
    ....bwwbb.rrRRRRRR
    .....bbwwbrRRRRRRR
    .......bbrRkkRRRRR
    .........rRyykkRRR
    ..s..s...rRRyywkRR
    ..G..G...rRRRRRRrr
    .gGGGGGg.rRwRRRkRR
    gGssssGGgrrwkkkkkk
    gGGGGGGGggrwkoyoyo
    ggggggggrrrrRwkwkw
    .rRRRRrrRRrrrRRRRR
    .rRRRRrRRRRRgggggg
    rRRRRr.rRRRgGkkkkk
    rRRRRr.rRRRgkokyky
    rRRRr..rrRRgkokyky
    gGGGGg..rRRgkrkoko
    gyGyGg..rrRgGkkkkk
    gggggg..rrrRgggggg
    RRRRRR..nnnnnnnnyy
    RRRRRr..nNNNNNNnyo
    RrRrRr..gGgGgGgnyy
    .rrrr...gGgGgGg.gg
    ........rRRRr.....
    ........rRRRr.....
    .......dggggd.....
    .......ddkddd.....`),
  },
  bellWidow: {
    motion: 'floats',
    rows: mirrored(`
    ..............m.
    ...........m.pPm
    ..........mPmddd
    ..........dddddd
    .........dpddddd
    ........dpdCCCCC
    ........dpCCCCCC
    .......dpdCkkkCC
    .......dpdCkmkCC
    ......dpddCCkCCC
    ......dpdd.CkCCC
    ..n..dpddd.cCCkk
    ..n..dpdpp..cCCr
    .CCC.dppPPpp.ccc
    .cCCcppPPPPPpwpw
    ..nccPPPpPPPPpwp
    ..y..ppp.pPPPPpm
    .yyt.dpd..pPPPpP
    .ywt.dpd..ppPPpP
    .yyt.dp...dyyyyy
    yyytt.d..pPPpPPy
    ttttt...pPPPpPPP
    ..o....pPPPpPPPm
    ......pPPPPpPPmP
    .....pPPPPpPPPPm
    ....ppPPPPpPPPPP
    ...ppPPPPpPPPmPP
    ...wpwpwpwpwpwpw
    ...dpdppdpppdppd
    ...d.pd.dp.pd.pd
    .....d...d..d..d
    ................`),
  },
  elderRoot: {
    motion: 'wobbles',
    rows: mirrored(`
    ..........eEEE..EE
    ......eEEeEllEEEll
    ....eEEllEEllEEElE
    ...eEllEEEEEEERREE
    ..eEEllEERREEERREE
    .eEEEEEEERREEEEEEl
    .eEREEElEEEEEllEEE
    eEERREEllEEEEEEEEe
    eEEEEeEEEEeeEEEeeN
    .eeEeeeeEenNeeenNN
    ..ee.n.ee.nNNtNNtN
    ..e..nN...nNNtNNtN
    .....nN..nkkNNNNNN
    .N...nN..nNkkkkNNt
    .nN.nNN..nNkyykkNt
    ..nNNNn..nNkowykNt
    N..nNNNnnnNNkkkNNt
    nNNnnNNNNnNNNNNNnn
    .nn..nnNNnNtNNNNNN
    .......nnnNNkNkkNk
    .........nNkkkkkkk
    ....UU...nNkkkkrrr
    ...UcUU..nNNkkkrRR
    ....b...nnNNkNkkNk
    ....b...nNNNNNNNNN
    ....EE.nNNtNNEENtN
    ...nNNNNNtNNnEeNtN
    .nNNNnnNNNnnNNNnNN
    nNnn.nNNnn.nNNn.nN
    nn...nn....nn....n`),
  },
  rimeWyrm: {
    motion: 'wobbles',
    rows: mirrored(`
    ...C.............
    ...CC...........C
    ....Cc.....C...Cc
    ....CCc....Cc.uUc
    .....CCc..uUUUUUc
    ..C...CccuUUUcUUU
    ..cCc..cuUUUUUcUU
    ...cCCcuUkkUUUUcU
    ....uccuUkyykUUUc
    ..CccUuuUUkywkUUU
    ...uuUUuUUUkkUUUU
    ......uuuUUUUUkUU
    ........uUUUUUUUU
    ........ukwkwkkwk
    ........ukwkkkkkk
    .........ukkrrrcC
    .........ukwkrRRc
    ..........uwUwUwU
    ..........uuuuuuu
    .......C..uUUsCCC
    .......cCuUUUssss
    ........uuUcUsCCC
    .....C..uUUUUssss
    .....cCuuUUcUsCCC
    ....uUUuuUUUUssss
    ..uUUcUUuuUUUsCCC
    .uUUUUUcUuuUUUsss
    uUcUUUUUUUuuuuuuu
    uUUUcUUUcUUUcUUUc
    wuuuUUUUUUUUUUUUU
    wwCwuuusuusuusuus
    .swwwwCwwwwwCwwww`),
  },
  brassColossus: {
    motion: 'walks',
    rows: mirrored(`
    ....o.............
    ...oyo..........RR
    ...gGg.........RoR
    ...gGg......ttyyyy
    ...gGg.....tyywyyy
    ..ggggg....tyyyyyy
    ...gGg.....tkkkkkk
    .tttttttt..tkkmmww
    tyywyyyyyt.tkkkkmm
    tyyyyyyyyt.Ntttkkk
    tykyyyykytNNtktktk
    NtttttttNNNNNNNNNN
    .NNNNNNNtyyyyyyyyy
    ..gGGg.Ntywyyyyggg
    ..gGGg.NtyyyyygGoo
    .tyyyyt.NtyyygGoyy
    .tykyyt.NtykygGoyw
    .tyyyyt.NtyyygGoyy
    .NttttN.NttyyygGoo
    ..gGGg...Nttyyyggg
    tyyyyyyt..Nttttttt
    tywyyyyt...gGgGgGg
    tyyyyyyt..NNNNNNNN
    NtkttktN..tyyyytRR
    .NkNNkN...tykyytRy
    ..........Ntttt.RR
    ...........gGg..r.
    ..........tyyyt...
    ..........tyyyt...
    .........NtttttN..
    .........ggkggkg..`),
  },
  gravedigger: {
    motion: 'walks',
    rows: drawing(`
    .......dddddd...........
    .......dggggd......sss..
    .......drrrrd.....sswss.
    .....dddddddddd...sssGs.
    .......EEEEEEE....sssGs.
    ......eEkyEEkyE...GsGGG.
    ......eEEEEeEEE.....N...
    ....nneEkwkkwkE.....N...
    ..nnNNneEEEEEEnn....N...
    .nNNNNNneeeeenNNn...N...
    .nNNnNNNnbbbnNNNNn..N...
    nNNNnNNNNbbbNNNnNNnEEE..
    nNNn.nNNNbrbNNNnnNEEEE..
    eEEn.nNNbbbbbNNn.nneN...
    EEEE.nNNbbbrbNNn....N...
    .ee..nddddyydddn....N...
    .yy..nNNbbbbbNNn....N...
    yowy.nNnbbbbbnNn....N...
    .yy..nn.ggg.ggnn....N...
    .......ggg..ggg.....n...
    .......ggg..ggg.........
    ......nnnn..nnnn........`),
  },
  broodQueen: {
    motion: 'walks',
    rows: mirrored(`
    ...........rrr
    .........rrRRR
    ........rRRmRR
    ...G...rRRmRRw
    ..GsG..rRRRRww
    .Gs.sG.rRRRRRw
    .G...sGrRRRRww
    G..G..srrRRRRR
    G.GsG..grrRRRR
    g.G.sG..yrryry
    .G...sG.yyyyyy
    .G.GG.sgdgggcg
    .gGs.sGdglgggg
    ..G...gdggllgl
    .G..GGgdggllgg
    .G.Gs..ddggggg
    .g.G....ddwkkk
    ...G......w.k.
    ...g......wl..
    ...g..........`),
  },
  tusker: {
    motion: 'walks',
    rows: drawing(`
    ........C...C...............
    ....C..CCc.CCc..C...........
    ...CCc.Ccc.CccCCc...........
    ...swwwwwwwwwwwwwws.ss......
    ..swwwwwwwwwwwwwwwwsUUs.....
    .sswwwswwwwwswwwwswwwwws....
    ssswwwwwwwwwwwwwsGwwwwwws..y
    s.swwswwwwswwwwwsGwwkkwwws.y
    G.sswwwwwwwwwwswsGwwkRkwwwyy
    ..GsswwwswwwwwwwsGwwwwwwUUyt
    ..GssswwwwwwswwwsGswwwwUkyyU
    ..GsssssswsssssssGsskkyyytUU
    ..GGsGssGsssGsssGGGssyyttuu.
    ...GGsGGsGGsGGsGGsGGGsss....
    ...G.GGG.G..G.GGG.G.GG......
    ....gGG.gGG...gGG.gGG.......
    ....gGG.gGG...gGG.gGG.......
    ....uuu.uuu...uuu.uuu.......`),
  },
  slagGolem: {
    motion: 'walks',
    rows: mirrored(`
    ..........y.w
    .........royy
    ........roooo
    ..y.....rkkoo
    .roor...rwwko
    rooooor.rrooo
    royooorrdrkyy
    rroyorroodrrr
    drrwrrooooooy
    .drrrdooyooyw
    .yRy.drooyyww
    rooor.droooyw
    royor.drroyoy
    rooyor.dryrro
    rroorr.drrrrr
    drrrrd..yRyyR
    .dyyd..rooor.
    ..y....royor.
    ..R....rrorr.
    ......drrrr..
    ......ddddd..`),
  },
} as const satisfies Record<string, Figure>;
