page: /rules/jokers/
game: modern

rulings:
  joker-exchange-discard:
    question: Can I pick up a discard and exchange it for a joker?
    answer: >-
      No. You can't take a discard in order to trade it for a joker. The tile you give must be one you drew
      or already held.
    kind: rule
    standing: league
    sources: [Mahj Life 221, Sloper col. 55, Help sheet]
    asks:
      - call a discard to redeem a joker
      - she threw the tile my joker stands for
      - use a thrown tile for a joker swap
      - claim a tile just to swap it
      - discard matches an exposed joker
      - redeem with a discard
      - take a tile off the table to get a joker
      - someone discarded a redeemable tile
      - can i call the tile she threw to get my joker back
      - can a discarded tile be swapped for a joker

  joker-exchange-after-call:
    question: Can I call a tile, then exchange for a joker to finish that exposure?
    answer: >-
      No. The exposure must be complete before you exchange. A joker you get afterward can't go into it.
    kind: rule
    standing: league
    sources: ['mahjblog, joker swaps', Sloper col. 134]
    asks:
      - swap first to make my call
      - need her joker to complete the kong i called
      - use a redeemed joker in the same exposure
      - call then redeem then expose
      - add a swapped joker to the group i just called
      - not enough tiles to call unless i exchange
      - order of calling and swapping
      - borrow a joker to finish a call
      - can i redeem a joker and use it for the tile i am calling
      - can i swap before i finish exposing

  joker-exchange-reverse:
    question: Can I put a joker into an exposure and take a natural tile?
    answer: >-
      No. An exchange goes only one way: the natural tile goes in, and the joker comes out.
    kind: rule
    standing: league
    sources: [Mahj Life 221, Mahj Life rules index]
    asks:
      - reverse joker swap
      - give a joker to get a real tile
      - i need her exposed tile for my pair
      - backwards exchange
      - trade my joker for a flower on her rack
      - reverse redemption
      - take a natural out of an exposure
      - swap my wild for the actual tile
      - can i give her a joker and take her real tile
      - can i swap a joker for a tile i need from an exposure

  joker-exchange-final:
    question: Can I undo a joker exchange?
    answer: >-
      No. Once the exchange is finished, it stands.
    kind: rule
    standing: league
    sources: [Sloper col. 595, Ventures joker index]
    asks:
      - changed my mind after a joker swap
      - take back a redemption
      - can i get my tile back after exchanging
      - return the joker i just took
      - is a joker exchange final
      - cancel a swap
      - i regret redeeming
      - put the joker back
      - i swapped for a joker and want to reverse it
      - can i take back a joker trade

  joker-exchange-too-early:
    question: What if I exchange for a joker before I draw?
    answer: >-
      If you make the exchange before drawing or calling, your hand is dead. If you have only announced it,
      you can take that back.
    kind: rule
    standing: taught
    sources: [Assoc. joker errors, Sloper col. 134, Mahj Life 221]
    asks:
      - forgot to pick before swapping
      - penalty for early joker exchange
      - am i dead for redeeming first
      - asked for the joker before drawing
      - she took the joker without picking
      - swapped too soon
      - joker exchange mistake
      - redeemed before my draw
      - i swapped for a joker and forgot to draw first
      - she exchanged before picking is she dead

  joker-exchange-dead-hand:
    question: Can I exchange for a joker in a dead player's exposures?
    answer: >-
      Yes, if the joker is in a valid exposure made before the hand went dead. An exposure that made the
      hand dead goes back behind the rack, jokers and all.
    detail: >-
      A player who goes dead by exposing part of a concealed hand takes back every exposure. That leaves no
      jokers to exchange for.
    kind: rule
    standing: taught
    sources:
      [
        I Love Mahj 675,
        Ventures joker index,
        Assoc. mah jongg in error,
        Help sheet,
        Mahjpedia dead-hand index,
      ]
    asks:
      - dead hand jokers
      - are her jokers still available now that she's dead
      - redeem from a dead rack
      - swap with a disqualified player
      - jokers in the exposure that killed the hand
      - do a dead player's exposures stay up
      - jokers from a wrongly exposed concealed hand
      - take a joker from someone who is out
      - can i take a joker from a dead hand
      - what happens to the jokers when a player is dead
