# Every page that a ruling cites, under the name shown to the reader.

2010 tutorial blog: http://cheryllyda.blogspot.com/2010/03/
American Code of Laws (1924): http://groups.google.com/group/rec.games.mahjong/msg/c9feda5a04084d83
Assoc. breaking the wall: https://guide.americanmahjonggassociation.com/glossary/breaking-the-wall
Assoc. Charleston: https://guide.americanmahjonggassociation.com/how-to-play-american-mah-jongg/the-charleston
Assoc. claiming: https://guide.americanmahjonggassociation.com/how-to-play-american-mah-jongg/claiming-discarded-tile-exposure
Assoc. dead hand: https://guide.americanmahjonggassociation.com/how-to-play-american-mah-jongg/dead-hand
Assoc. dealer: https://guide.americanmahjonggassociation.com/glossary/dealer/
Assoc. errors: https://guide.americanmahjonggassociation.com/how-to-play-american-mah-jongg/playing-the-game/errors-and-penalties-playing-the-game
Assoc. exchange glossary: https://guide.americanmahjonggassociation.com/?p=2843
Assoc. groupings: https://guide.americanmahjonggassociation.com/?p=1543
Assoc. joker errors: https://guide.americanmahjonggassociation.com/how-to-play-american-mah-jongg/jokers-and-joker-exchange/errors-and-penalties-jokers-and-joker-exchange/
Assoc. jokers: https://guide.americanmahjonggassociation.com/how-to-play-american-mah-jongg/jokers-and-joker-exchange
Assoc. mah jongg in error: https://guide.americanmahjonggassociation.com/?p=2052
Assoc. payment: https://guide.americanmahjonggassociation.com/how-to-play-american-mah-jongg/hand-value-and-payment
Assoc. playing: https://guide.americanmahjonggassociation.com/how-to-play-american-mah-jongg/playing-the-game
Assoc. seat rotation: https://guide.americanmahjonggassociation.com/?p=2160
Assoc. start of game: https://guide.americanmahjonggassociation.com/?p=1875
Assoc. unwinnable hand: https://guide.americanmahjonggassociation.com/?p=2740
Assoc. winning on a discard: https://guide.americanmahjonggassociation.com/how-to-play-american-mah-jongg/mah-jongg-discarded-tile
Babcock ch. 1: https://en.wikisource.org/wiki/Babcock%27s_Rules_for_Mah-Jongg/Chapter_1
Babcock ch. 2: https://en.wikisource.org/wiki/Babcock%27s_Rules_for_Mah-Jongg/Chapter_2
Babcock, Red Book: https://en.wikisource.org/wiki/Babcock%27s_Rules_for_Mah-Jongg
Bam Good Time: https://bamgoodtime.com/blog/nmjl-card-how-to-read-mahjong-hands
Beginners Mahjong: https://www.beginnersmahjong.com/news/why-do-we-have-to-do-the-charleston
Bubbe blog: http://bubbemj.blogspot.com/2018/04/a-life-or-death-decision.html
Chels Dot Bam: https://chelsdotbam.com/blogs/mahjong-info/rules-penalties-and-dead-hands
Four Friends: https://www.fourfriendsmahjong.com/general-8
Four Winds, dead wall: http://4windsmj.com/kb/help/4win1j8y.htm
Harr, Pung-Chow: https://www.gutenberg.org/ebooks/27318
Heinz, Tablet: https://www.tabletmag.com/sections/community/articles/how-mahjong-became-jewish
Help sheet: https://doczz.net/doc/4735877/mah-jongg-help-sheet
I Love Mahj 587: https://www.ilovemahj.com/mah-jongg-question/587/what-is-american-mah-jongg
I Love Mahj 601: https://www.ilovemahj.com/mah-jongg-question/601/when-can-you-stop-passing-during-the-charleston-in-mah-jongg
I Love Mahj 606: https://ilovemahj.com/mah-jongg-question/606/what-is-a-blind-pass-and-when-can-i-use-it
I Love Mahj 610: https://ilovemahj.com/mah-jongg-question/610/what-is-the-courtesy-pass-aka-optional-pass
I Love Mahj 641: https://ilovemahj.com/mah-jongg-question/641/what-tiles-are-used-in-american-mah-jongg-and-how-many-of-each-are-there
I Love Mahj 675: https://ilovemahj.com/mah-jongg-question/675/are-jokers-in-a-dead-hand-available-to-exchange
I Love Mahj 688: https://ilovemahj.com/mah-jongg-question/688/when-can-i-exchange-a-tile-in-my-hand-for-an-exposed-joker
I Love Mahj 704: https://ilovemahj.com/mah-jongg-question/704/what-is-a-wall-game
I Love Mahj 725: https://ilovemahj.com/mah-jongg-question/725/what-are-mah-jongg-house-rules
I Love Mahj 731: https://ilovemahj.com/mah-jongg-question/731/do-the-colors-on-an-american-mah-jongg-card-correspond-to-particular-suits
I Love Mahj 733: https://ilovemahj.com/mah-jongg-question/733/what-does-opposite-dragons-mean
I Love Mahj tutorial: https://stljewishlight.org/news/news-local/this-week-in-mah-jongg-playing-the-game-part-2/
International card FAQ: https://internationalmahjongcard.com/pages/faqs
Jewish Journal, 14 tiles: https://jewishjournal.com/culture/multimedia/93582/
Jewish Museum Milwaukee: http://jewishmuseummilwaukee.org/behind-the-card-the-national-mah-jongg-league-and-the-making-of-the-card
Las Vegas Mahj, dead hands: https://lasvegasmahj.com/rules/dead-hands
Less Dana, earthly hand: https://lessdana.com/2023/01/01/earthly-mah-jongg-hand-good-omen/
Less Dana, three-handed: https://lessdana.com/2019/06/20/three-handed-mah-jongg/
Let's Learn Mahjong: https://letslearnmahjong.com/-rulebook-
Little Miss Mahjong: https://littlemissmahjong.com/post/let-s-talk-charleston
Mah Jongg and Me, hot wall: https://mahjonggandme.com/2014/06/15/hot-wall-cold-wall-not-that-it-means-anything/
Mah Jongg and Me, Maajh: https://mahjonggandme.com/2014/08/24/maajh/
Mah Jongg and Me, misnaming: https://mahjonggandme.com/2014/02/15/february-2014-be-careful-with-the-names-you-call/
Mah Jongg and Me, peeking: https://mahjonggandme.com/2014/08/09/mah-jongg-madness-returns/
Mah Jongg and Me, Siamese: https://mahjonggandme.com/2015/08/03/siamese-mah-jongg/
Mah Jongg and Me, soap: https://mahjonggandme.com/tag/soap/
Mahj Life 118: https://mahjlife.com/wiki/any-player-can-stop-the-charleston-with-no-questions-asked-article-118/?seq_no=3
Mahj Life 119: https://mahjlife.com/?p=1249
Mahj Life 12: https://mahjlife.com/wiki/handling-flowers-article-12/?seq_no=2
Mahj Life 128: https://mahjlife.com/wiki/passing-blind-in-the-charleston-article-128
Mahj Life 137: https://mahjlife.com/?p=2330
Mahj Life 14: https://mahjlife.com/?p=1376
Mahj Life 144: https://mahjlife.com/wiki/the-c-on-the-card-concealed-or-closed-article-144/?seq_no=3
Mahj Life 148: https://mahjlife.com/wiki/rolling-the-dice-to-break-the-wall-article-148/?seq_no=3
Mahj Life 156: https://mahjlife.com/?p=3134
Mahj Life 160: https://mahjlife.com/wiki/dead-hand-declaration-contested-article-160
Mahj Life 168: https://mahjlife.com/?p=6073
Mahj Life 188: https://mahjlife.com/wiki/the-charleston-with-three-players-article-188
Mahj Life 193: https://mahjlife.com/wiki/charleston-underway-and-must-be-completed-article-193
Mahj Life 218: https://mahjlife.com/WIKI/EXERCISING-CHARLESTON-OPTIONS-ARTICLE-218
Mahj Life 221: https://mahjlife.com/wiki/joker-protocols-article-221/?seq_no=2
Mahj Life 238: https://mahjlife.com/wiki/playing-for-cash-money-article-238
Mahj Life 259: https://mahjlife.com/knowledge-base-2/naming-discards
Mahj Life 264: https://mahjlife.com/wiki/hold-wait-call-who-gets-the-tile-article-264
Mahj Life 272: https://mahjlife.com/wiki/dealing-the-tiles-article-272
Mahj Life 279: https://mahjlife.com/?p=27895
Mahj Life 280: https://mahjlife.com/?p=28477
Mahj Life 289: https://mahjlife.com/?p=32492
Mahj Life 49: https://mahjlife.com/wiki/declaring-mah-jongg-ends-the-game-article-49
Mahj Life 55: https://mahjlife.com/?p=1531
Mahj Life 67: https://mahjlife.com/?p=1511
Mahj Life 71: https://mahjlife.com/wiki/player-rotation-article-71/?seq_no=2
Mahj Life disqualification index: https://mahjlife.com/wiki/tag/disqualification
Mahj Life letter 11: https://mahjlife.com/knowledge-base-2/frustrated-by-charleston-stopper-letter-11
Mahj Life rules index: https://mahjlife.com/wiki/category/rules/page/14
Mahj Life, futures: https://mahjlife.com/wiki/playing-with-futures-article-183
Mahj Mind, blind pass: https://mahjmindaz.com/2025/08/28/blind-pass-in-american-mahjong-rules-ious-and-common-scenarios
Mahj Mind, Charleston: https://mahjmindaz.com/2025/07/28/how-the-charleston-works-in-american-mahjong
Mahj Mind, competing calls: https://mahjmindaz.com/2026/01/20/who-gets-the-discard-how-to-handle-multiple-calls-in-american-mahjong
Mahj Mind, dragons: https://mahjmindaz.com/2025/12/01/american-mahjong-dragon-guide-matching-dragons-to-suits-understanding-when-to-use-soap-as-zero
Mahj Mind, misnaming: https://mahjmindaz.com/2025/09/09/misnamed-tiles-in-american-mahjong-official-nmjl-rules-explained
Mahj Mind, strategy: https://mahjmindaz.com/2025/08/20/mastering-charleston-decision-making-in-american-mahjong
mahjblog, etiquette: https://mahjblog.blogspot.com/2013/11/
mahjblog, joker swaps: https://mahjblog.blogspot.com/2019/05/
mahjblog, keeping track: https://mahjblog.blogspot.com/2020/02/keeping-track-of-charleston.html
mahjblog, seats: https://mahjblog.blogspot.com/2014/12/seat-rotation.html
mahjblog, table rules: https://mahjblog.blogspot.com/2011/01/
Mahjong Culture, calling: https://mahjongculture.com/?p=188
Mahjong Culture, passing: https://mahjongculture.com/mahjong-101-passing-aka-the-charleston
Mahjong Master: https://www.mahjongmaster.co/blog/how-to-read-american-mahjong-card-nmjl/
Mahjong Time: http://mahjongtime.com/mahjong-american-style-rules-3.html
Mahjong Time, courtesy: http://mahjongtime.com/mahjong-american-style-rules-3.aspx?lang=eng
Mahjongpedia FAQ: https://www.mahjongpedia.org/faq
Mahjpedia 114: https://mahjcon.com/mahjpedia/id114-5th-player-betting-rules-and-payment/
Mahjpedia 127: https://mahjcon.com/mahjpedia/id127-three-dead-hands-without-mah-jongg-in-error-scenario-5/
Mahjpedia 151: https://mahjcon.com/mahjpedia/id151-the-deal/
Mahjpedia 152: https://mahjcon.com/mahjpedia/id152-misnamed-joker/
Mahjpedia 170: https://mahjcon.com/mahjpedia/id170-flower-and-joker-history-in-american-mah-jongg/
Mahjpedia 96: https://mahjcon.com/mahjpedia/id96-hot-walls-cold-walls/
Mahjpedia dead-hand index: https://mahjcon.com/mahjpedia/tag/dead-hand/
Mahjpedia out-of-turn index: https://mahjcon.com/mahjpedia/tag/picks-out-of-turn/
Maj by Daron, betting: https://majbydaron.com/post/wanna-bet
Maj by Daron, naming: https://majbydaron.com/post/did-someone-say-same
Omaha club FAQ: https://www.omahamahjongclub.com/faq/dealer-role-in-mahjong
San Diego society: https://sandiegomahjonggsociety.blogspot.com/2012/07/jokers-wild.html
Sandberg, Charleston: http://www.jewishjournal.com/the_american_mah-jongg_blog/item/The_Charleston--39110109
Sandberg, returning a tile: http://www.jewishjournal.com/the_american_mah-jongg_blog/item/return_a_called_tile_39101025
Sloper 2004 card FAQ: http://www.sloperama.com/mjfaq/2004.html
Sloper 2009 card FAQ: https://sloperama.com/mjfaq/2009.html
Sloper 2018 card FAQ: https://www.sloperama.com/mjfaq/2018.html
Sloper 2024 card FAQ: https://sloperama.com/mjfaq/2024.html
Sloper col. 134: http://www.sloperama.com/mahjongg/column134.html
Sloper col. 186: https://sloperama.com/mahjongg/column186a.html
Sloper col. 230: http://www.sloperama.com/mahjongg/column230a.html
Sloper col. 24: https://sloperama.com/mahjongg/column024.html
Sloper col. 275: https://sloperama.com/mahjongg/column275a.html
Sloper col. 284: https://sloperama.com/mahjongg/column284a.html
Sloper col. 29: http://www.sloperama.com/mahjongg/column029.html
Sloper col. 316: https://sloperama.com/mahjongg/column316a.html
Sloper col. 379: http://www.sloperama.com/mahjongg/column379a.html
Sloper col. 38: https://sloperama.com/mahjongg/column038.html
Sloper col. 415: https://sloperama.com/mahjongg/column415a.html
Sloper col. 436: https://sloperama.com/mahjongg/column436a.html
Sloper col. 458: http://www.sloperama.com/mahjongg/column458a.html
Sloper col. 473: https://sloperama.com/mahjongg/column473a.html
Sloper col. 494: https://sloperama.com/mahjongg/column494a.html
Sloper col. 506: https://sloperama.com/mahjongg/column506a.html
Sloper col. 512: https://www.sloperama.com/mahjongg/column512a.html
Sloper col. 513: https://www.sloperama.com/mahjongg/column513a.html
Sloper col. 534: https://www.sloperama.com/mahjongg/column534a.html
Sloper col. 55: https://sloperama.com/mahjongg/column055.html
Sloper col. 595: http://www.sloperama.com/mahjongg/column2/column595.html
Sloper col. 631: http://sloperama.com/mahjongg/column2/column631.html
Sloper col. 632: https://sloperama.com/mahjongg/column2/column632.html
Sloper col. 636: http://sloperama.com/mahjongg/column2/column636.html
Sloper col. 639: http://sloperama.com/mahjongg/column2/column639.html
Sloper col. 652: https://sloperama.com/mahjongg/column2/column652.html
Sloper col. 666: https://sloperama.com/mahjongg/column2/column666.html
Sloper col. 691: https://sloperama.com/mahjongg/column2/column691.html
Sloper col. 715: https://sloperama.com/mahjongg/column2/column715.html
Sloper col. 725: https://sloperama.com/mahjongg/column2/column725.html
Sloper col. 729: http://sloperama.com/mahjongg/column2/column729.html
Sloper col. 94: https://sloperama.com/mahjongg/column094.html
Sloper FAQ 13A: https://www.sloperama.com/mjfaq/mjfaq13a.html
Sloper FAQ 13A (older copy): http://www.sloperama.com/mjfaq/mjfaq13a.html
Sloper FAQ 19: http://www.sloperama.com/mjfaq/mjfaq19.html
Sloper, American game: https://sloperama.com/shanghai/Images/mjamer-1.htm
Southern Sparrow glossary: https://southernsparrow.com/blogs/how-to-play-mahjong/glossary-of-mahjong-terms
Southern Sparrow, blanks: https://southernsparrow.com/blogs/how-to-play-mahjong/mastering-the-use-of-blanks-in-american-mahjong-strategies-and-insights
Southern Sparrow, calling: https://southernsparrow.com/blogs/how-to-play-mahjong/american-mahjong-pausing-calling-what-happens-if-two-players-want-the-same-tile
Southern Sparrow, Charleston: https://southernsparrow.com/pages/how-to-charleston-and-courtesy-pass-in-american-mahjong
Southern Sparrow, runs: https://southernsparrow.com/blogs/how-to-play-mahjong/mahjong-q-a-can-i-use-a-joker-in-a-run-like-112345
Southern Sparrow, setup: https://southernsparrow.com/pages/how-to-play-american-mahjong
The Mahjong Line 101: https://themahjongline.com/pages/the-big-card-american-mahjong-101
The Mahjong Line, three players: https://themahjongline.com/blogs/mahjong-tales/can-you-play-mahjong-with-three-players
Ventures 128: https://americanmahjonggventures.com/knowledge-base/passing-blind-in-the-charleston/
Ventures 143: https://americanmahjonggventures.com/knowledge-base/breaking-the-wall/
Ventures 48: https://americanmahjonggventures.com/knowledge-base/count-the-cost-of-exposing-jokers/
Ventures joker index: https://americanmahjonggventures.com/knowledge-base/tag/jokers/
Wanzhou rules: https://mahjongpros.com/blogs/how-to-play/beginners-guide-to-wanzhou-change-three-mahjong
Welcome2Mahj: https://welcome2mahj.com/cheatsheet
Wikipedia, American mahjong: https://en.wikipedia.org/wiki/American_mahjong
Wikipedia, Babcock: https://en.wikipedia.org/wiki/Joseph_Park_Babcock
Winning Moves card-game edition: http://www.winning-moves.com/page.asp?p_key=311E398F4E2840188709A5EE92D5E56C
zpag: https://zpag.net/Jeux/mahjongg/american_game.html
