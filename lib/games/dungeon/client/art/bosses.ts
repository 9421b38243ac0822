import type { Figure } from './figure';
import { mirrored } from './sprite';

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
} as const satisfies Record<string, Figure>;
