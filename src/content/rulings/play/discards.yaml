page: /rules/calling/
game: modern

rulings:
  discard-is-final:
    question: Can I take back a discard?
    answer: >-
      No. Once you have said the tile's whole name, or it has touched the table, it is discarded. Either one
      is enough.
    kind: rule
    standing: league
    sources: [Sloper FAQ 19, Assoc. claiming, Mahj Life 221]
    asks:
      - down is down
      - threw the wrong tile
      - changed my mind about a discard
      - named it but still holding it
      - my finger was still on it
      - when is a tile discarded
      - undo a throw
      - a tile laid is a tile played
      - i said the name but didn't put it down can i keep it
      - it touched the table can i pick it back up
      - i discarded by mistake
      - i started to name a tile and changed my mind

  misnamed-discard:
    question: What if I say the wrong name for my discard?
    answer: >-
      Say the right name. The tile you put down stays on the table as your discard.
    detail: >-
      Tournaments may have a different rule. There is more to settle if someone has already acted on the
      wrong name.
    kind: rule
    standing: league
    sources: [Sloper col. 595, Mahj Life 67, 'Mah Jongg and Me, misnaming']
    asks:
      - misnamed tile
      - miscalled a discard
      - said bam but it was a crak
      - do i have to throw the tile i named
      - announced the wrong tile
      - slip of the tongue
      - named one tile and threw another
      - correct a misspoken discard
      - i called my discard the wrong thing
      - she said three dot but threw a three bam
      - which counts the tile or what was said

  misnamed-win:
    question: What if someone calls Mahjong on a misnamed discard?
    answer: >-
      The game ends. The player who misnamed the tile pays the winner four times the hand's value, and the
      other two pay nothing.
    kind: rule
    standing: taught
    sources: [Sloper col. 473, 'Mahj Mind, misnaming']
    asks:
      - miscalled tile gave mahjong
      - i said the wrong name and she won
      - penalty for misnaming
      - who pays for a misnamed winner
      - pay four times
      - won on a tile that was named wrong
      - misnamer pays for everyone
      - mahj on a miscall
      - she named the wrong tile and i called mahjong on it

  misnamed-exposure:
    question: What if I make a wrong exposure because a discard was misnamed?
    answer: >-
      Your hand is dead, and the player who misnamed the tile has no penalty. Look at a discard before you
      expose for it.
    kind: rule
    standing: taught
    sources: ['Mahj Mind, misnaming', Mahj Life 67, Sloper col. 473]
    asks:
      - exposed for a miscalled tile
      - she said the wrong name and i put up my tiles
      - called a tile that wasn't what she said
      - whose fault is a misnamed pung
      - dead because of a miscall
      - bad exposure from wrong name
      - i trusted the name and called
      - misnamed kong
      - i exposed because she misnamed her tile am i dead

  discard-into-exposures:
    question: May I discard a tile that another player plainly needs?
    answer: >-
      Yes. It is legal, however clearly that player's exposures show the need.
    kind: rule
    standing: league
    sources: [Sloper col. 595]
    asks:
      - throwing a hot tile
      - discard into three exposures
      - penalty for feeding a player
      - dangerous discard
      - she threw the obvious winner
      - is a risky throw allowed
      - must i play defense
      - throwing to two exposures
      - is there a penalty for throwing to three exposures
      - do i pay for everyone if i throw into an obvious hand
