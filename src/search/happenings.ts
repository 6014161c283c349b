// The things that happen at a table, and the ways that people tell of them. Any form of a word will do.
// "..." stands for up to four words, and "atile" for any particular tile.

/** Things done. Their order in a story matters. */
export const EVENTS: Record<string, string> = {
  drawing: 'draw, drew, drawn, pick, from the wall, off the wall, for the wall, new tile, my pick, her pick',
  discarding:
    'discard, throw, threw, thrown, toss, put ... down, set ... down, went out, go out, hit the table',
  calling:
    'call, claim, take, took, grab, want it, want that, pick ... up, ask for it, yell for, speak up, spoke',
  exposing: `expose, exposure, put ... up, atile up, joker up, flower up, dragon up, them up, are up, have ... up,
    has ... up, had ... up, on top, showing, display, meld`,
  racking: 'racked, racking, in her rack, in my rack, in his rack, into ... rack, in with, in the rack, slid',
  exchanging: `exchange, swap, trade, redeem, redemption, for ... joker, got ... joker, get ... joker,
    took ... joker, take ... joker, joker off, joker from, joker out, steal ... joker, stole ... joker`,
  passing: 'pass, charleston, handed, sent, send, first left, second left, first right, last right',
  looking: 'look, peek, saw, seen, see, glance, turn ... over, flip, notice, realize',
  stopping: 'stop, quit, no more, im done, veto, halt, refuse, didnt want to, dont want to',
  winning: `mahjong, mahjongg, mah jong, mah jongg, maj, mahj, win, won, winner, finish ... hand,
    complete ... hand, last tile i need`,
  dying: `dead, out of the game, out of the hand, out of this, knock out, put me out, call ... out, stop playing,
    disqualify, was out, is out, shes out, im out, am i out, been out`,
  wrecking: `throw in, threw in, thrown in, toss ... in, push ... in, shove, dump, wreck, knock ... wall,
    knock ... down, mix ... tiles, into the middle`,
  undoing: `take ... back, took ... back, put ... back, give ... back, gave ... back, get ... back, never mind,
    change ... mind, undo, retract, return`,
};

/** Things that are so, whenever they are told. */
export const CIRCUMSTANCES: Record<string, string> = {
  joker: 'joker, wild',
  money: 'pay, paid, owe, cent, quarter, dollar, money, collect, double, payout, worth',
  naming: 'said, say, name, announce, called it, misname, miscall, misspoke',
  mistake: `mistake, accident, accidentally, wrong, oops, error, really, actually, turn out, instead, but it was,
    misname, miscall, wasnt`,
  concealed: 'concealed, closed, a c, marked c, c hand',
  single: 'pair, single, news, year, run',
  group: 'pung, kong, quint, sextet, set, group, three atile, four atile, three of, four of',
  miscount:
    '12, twelve, 14, fourteen, 15, fifteen, 11, short, extra tile, too many, too few, count, miscount',
  rivals: 'both, two of, two player, two people, same time, same tile, at once, also, who gets, too',
  late: 'late, already, by the time, later, turns ago, minutes ago, missed, too slow',
  turn: 'turn, next, on my left, on my right',
  across: 'across, opposite, courtesy, optional, facing',
  blind: 'blind, steal, unseen, without looking, face down, spare',
  wall: 'wall',
  card: 'card, line, section, printed',
  gone: 'gone, all four, already out, are out, on the table, left to',
  disputed: 'disagree, insist, dispute, argue, deny, she was right, i was right, i wasnt, she wasnt',
  beforeplay: 'before ... start, before ... began, before ... begin, before east, dealt, deal, dealer',
};
