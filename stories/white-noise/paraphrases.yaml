# Other ways to word each command. The format is in docs/packs.md.
# A sentence may be several of these in a row, so each is kept to one clause.
paraphrases:
  fillers: >-
    um, umm, uh, uhm, er, erm, ah, oh, ooh, eh, hmm, hm, mm, okay, ok, kay, right, alright, so, well,
    please, thanks, sorry, actually, now, then, and, oops, whoops, hey, anyway, cheers, quickly
  small_words: >-
    the, a, an, this, that, that's, is, was, has, have, had, been, it, it's, he, he's, she, she's,
    they, they're, they've, his, her, their, him, them, of, to, for, on, just, there, there's, very,
    really, bit, little, some, me, us, my, our, we, we're, we've, we'll, I, I'm, I've, I'll, be,
    will, are, also, too, quick, here, already, yeah, yes, yep, good, great, fine, tonight
  numbers: >-
    one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
    fifteen, sixteen, seventeen, eighteen, nineteen, twenty, twenty one, twenty two, twenty three,
    twenty four, twenty five, twenty six, twenty seven, twenty eight, twenty nine, thirty,
    thirty one, thirty two, thirty three, thirty four, thirty five, thirty six
  # Any part of a Memento's name will do. These are its other everyday names.
  objects:
    mitten: glove, mitt
    clothes peg: clothespin, clothes pin
    shoelace: lace, shoe lace
    coin: penny
    bath plug: stopper
    tape measure: measuring tape
    empty matchbox: match box, matches, box of matches
    jigsaw piece: puzzle, puzzle piece
    face flannel: washcloth, wash cloth, face cloth
    pillowcase: pillow case, pillow
    tea strainer: sieve
    eraser: rubber
    ball of wool: yarn, ball of yarn
    toy brick: lego, lego brick, block
    spectacle case: glasses case, specs case
    tea towel: dish towel, dishcloth
    handkerchief: hanky, hankie
    postcard: post card
    potato: spud
    torch: flashlight
    salt cellar: salt shaker
    hairpin: hair pin, hair clip, pin
    pebble: stone, rock
    bookmark: book mark
    sticking plaster: band aid, bandage

  rules:
    start: (start[ing]|begin|open|launch|run|play|do|have|commence|kick off|bring on|go [on] to|move [on] to|on to|onto|skip to|jump to|get to|proceed to|pass to|time for|ready for|give [us|me])
    end: (end|finish|close|stop|wrap up|done with|finished with|enough [of]|skip|quit|no more|conclude)
    ended: (over|done|finished|ended|complete[d]|closed)
    onward: (move on|moving on|go on|go ahead|carry on|continue|proceed|keep going|on we go|onward[s]|advance|go forward|move along|press on|let's go|here we go|off we go)
    part: (one|step|part|bit|phase|stage|thing|section|please)
    drill: (drill|exercise|game|activity|warm up)
    card: (card[s]|signal[s]|code|one)
    prize: (memento|momento|object|item|prop|keepsake|token|prize)
    static: (static|hiss[ing]|[white|background|radio] noise|crackl(e|ing)|background [sound]|buzz[ing]|fuzz)
    volume: (volume|sound|voice|radio|speaker)
    story: (story|transmission|broadcast|round|tale)
    boss: (sergeant|sarge|sargent|leader)
    chief: ({sergeant}|[the] <boss>[s] [{sergeant}])
    swap: (trad(e|es|ed|ing)|swap[s|ped|ping]|exchang(e|es|ed|ing)|switch[es|ed|ing]|deal[s|t])
    swapping: "[(mak(e|es|ing)|made|do[es|ing]|did|done|want[s]|going|like[s]|decided|agreed)] <swap> [<card>]"
    hands: (giv(e|es|ing) [up|away]|gave [up|away]|hand(s|ed|ing) [over]|offer(s|ed|ing)|pass(es|ed|ing)|los(es|t|ing)|part(s|ed|ing) with|pay[s|ing])
    picks: (pick[s|ed|ing]|choos(e|es|ing)|chose[n]|select[s|ed]|go(es|ing) (with|for)|went (with|for)|nominat(e|es|ed)|name[s|d]|want[s])
    gets: (tak(e|es|ing)|took|get[s|ting]|got|win[s|ning]|won|earn[s|ed]|receiv(e|es|ed)|keep[s]|claim[s|ed]|is awarded|deserves|can have|has|collects)
    give: (giv(e|es|ing)|given|award[s|ed|ing]|go(es|ing)|went|hand[ed|ing]|belongs|pass)
    thing: ({memento}|[<prize>|<card>] (number|no) {number}|(<prize>|card) {number}|{number})
    coded: "[with] ({signal} [<card>]|<card> [of] {signal}|[<card>] marked {signal})"
    award: (<coded>|<thing>|(his|her|their) own {own} [<card>])
    has: (hold[s|ing]|has|have|got|with|show[s|ing])
    item: "[another|one more|plus] [{times}] ({held}|[of] (his|her|their) own {own}) [<card>]"
    hand: <item> [<item> [<item> [<item> [<item> [<item>]]]]]
    none: (nothing|none|zero|no (<card>|thing)|empty [hand[s|ed]]|(doesn't|does not|hasn't|has not) (have|hold|got) any[thing] [<card>])
    goal: (goal|target|limit|winning (score|number))
    setting: (set|change|make|lower|drop|raise|reduce|increase|put|bring|move|cut)
    moment: (sec|second[s]|minute[s]|moment|mo|tick|while|bit)
    tell: (tell|give|read [out|back]|show|remind|say|check|hear|get|need|want)
    who: ({other}|he|she|they)
    right: (right|correct[ly]|good|well)
    wrong: (wrong[ly]|incorrect[ly]|bad[ly]|not right|not correct)
    guesser: "[{other}|[the] (scapegoat|victim)]"
    slapper: (person|one|man|guy|soldier|player|name|slapper|answer|culprit)

  wordings:
    - means: nothing
      say:
        - (can|could|would|will) (you|we|I) [maybe|possibly]
        - (let's|let us|let me|shall we|we can|we should|we could|you can|you may|we need to|we have to|I want [you] to|we want to|I'd like [you] to|we'd like to|I think|I guess|I mean[t]|I said|time to|going to|gonna)
        - thank you [very much]
        - (all right|you know|I'm afraid|if you (would|can|could)|for now|I suppose|after all|apparently|it seems|(looks|seems) like|good news|about that|my bad|I forgot)
        - (radio|computer|machine|operator)
        - "[no] (wait|hang on|hold on)"
        - no (sorry|actually|I mean[t]|no)
        - "{other} [oh|um|uh] (no|sorry|I mean) [no|sorry|I mean[t]]"
        - not {other}

    # Going on.
    - means: over
      at: briefing, rules
      generic: yes
      say:
        - (<start>|get) [the] [first|next] (<drill>|crawl|reception|round|play|<part>)
        - (start[ing]|begin|get (going|started|into it|on with it|cracking)|kick off|play)
        - "[everyone[s]|everybody[s]|all] (ready|set|clear|understood|understand[s]|got it|lying down|on the floor) [to (go|start|begin|play)]"
        - (no [more|further]|(nobody|no one) has [any]|any more) questions
        - (<end>|understood|understand|know|got|heard) [the] (briefing|rules|intro[duction])
        - (briefing|rules|questions) <ended>
    - means: over
      at: briefing, rules, rank, scapegoat, waiting, awarded, epilogue
      generic: yes
      say:
        - <onward>
        - "[<start>] next <part>"
        - "[all] (done|finished) [with (that|this|it)]"
        - (that's|that is) (it|all|enough)
        - that will do
        - (back|ready)
        - leave it (there|at that)
      shared: [next, go, forward]
    - means: over
      at: crawl
      say:
        - "[(pick|choose|kill|shoot|take|call|drop|select|name|do|hit) [off|out]] (next|another|one more) [one|man|soldier|victim|casualty|person|player|guy|death] [to] [die[s]|fall[s]|down|go]"
        - (pick|choose|kill|shoot|select|drop) (someone|somebody|one|a (man|soldier)) [else] [to] [die|fall]
        - (who's|who is|who (dies|falls|goes)) next
        - you (pick|choose)
        - continue
    - means: out
      at: crawl, slap, march
      generic: yes
      say:
        - "[<start>] next (<drill>|phase|part|stage|section|thing|bit)"
        - <end> [the|this|that] (<drill>|crawl[ing]|slap[ping] [game]|march[ing]|this|that)
        - (<drill>|crawl[ing]|slap[ping]|march[ing]) <ended>
        - (move on|moving on|on we go|that's enough|that will do|[all] done|finish[ed]|had enough|wrap it up)
        - (everyone[s]|everybody[s]|all) (down|dead|fallen)
    - means: out
      at: crawl
      say: ["<start> slap[ping] [[the] soldier] [game]"]
    - means: out
      at: slap, crawl_done
      generic: yes
      say: ["(continue|proceed|carry on)", "[<start>] next (one|step)"]
      shared: [next]
    - means: out
      at: slap
      say: ["<start> march[ing]"]
    - means: over
      at: march
      say:
        - (new|next|another|different|swap|change|switch|rotate) [the] (<boss>[s]|lead|man|one|places|over)
        - (last|back) [man|one|soldier] to [the] front
        - over again
      shared: [(next|switch|change|swap|rotate|again)]
    - means: out
      at: march
      say: ["[(bring|call) [them|it|everyone] [to] [a]|company|squad] halt", "bring [them|it] to a stop", "<start> rules"]
    - means: [memento]
      at: story
      say:
        - "[<start>|show[ing]|reveal[ing]|bring[ing] (out|in)|present[ing]|hold[ing] up|get[ting] [out]|tak(e|ing) out|here's|next] <prize> [time]"
        - "[(show[ing]|holding [up])] [the] <prize> [is] <thing>"
        - (show[ing]|holding [up]|it's|it is|this is|here's|here is) {memento}
        - "[<start>] (contest|competition|claims|bidding)"
        - let [them|the (soldiers|players)] (compete|claim|fight|argue|tell [their] stories)
        - (no (more|further)|<end>) question[s]
        - (question[s]|story) <ended>
    - means: [memento]
      at: story
      generic: yes
      say: ["(move on|moving on|continue|proceed|on we go)", "[<start>] next <part>", "[all] (done|finished)"]
      shared: ["(next|go on|carry on|go ahead)"]
    - means: out
      at: contest, awarded
      say:
        - <end> [the|this] (transmission|broadcast|round|channel|line|contest)
        - (transmission|broadcast|round) <ended>
        - "[<start>|[go] back to] [next] reception"
        - "[go] back to [the] static"
        - (sign[ing] off|go off [the] air|close it)
    - means: out
      at: awarded
      generic: yes
      say:
        - "[<start>] next round"
        - "[<who>] (read|heard|got|given|gave|delivered|left) (it|message|memory|card)"
        - (message|memory) (<ended>|received|read|delivered|given)
    - means: out
      at: epilogue
      say: ["[<start>] debrief[ing]", "[turn] lights [back] on"]
    - means: transmit
      at: reception, rules
      say:
        - "[<start>|send|make] [next|another|new|first] (transmission|broadcast[ing]|transmit[ting]) [without (him|her|them)]"
        - (<start>|send|tell|read|hear) [next|another|new|first] <story> [without (him|her|them)]
        - (next|another|new|first) <story>
        - (open [up]|reopen) [the] (channel|line|link|connection|frequency)
        - (tune in|[get|go] [back] on [the] air|make contact|story time|go live)
    - means: transmit
      at: awarded
      say: ["[<start>] next (transmission|story)"]
    - means: transmit
      at: reception
      generic: yes
      say: ["(skip|forget) [the] (<swap>|reception|scapegoat|slapping)", "[they're] done (acting it out|acting|talking|reading)"]

    # The drills and the scapegoat.
    - means: down
      say:
        - "[no] {soldier} [go(es)|went|fall[s]|gets|got|you're] (down|hit|dead|shot|killed)"
        - "{soldier} (fall[s|en]|fell|die[s|d]|drop[s]|next)"
        - (kill|shoot|drop|take (out|down)|man down|down goes|pick|next [one|man] is) {soldier}
        - (soldier|somebody|someone) down
    - means: is_it
      at: slap, reception
      say:
        - "[no] {soldier} [is|will be|becomes|you're] it [instead]"
        - "[no] {soldier} [becomes|as] [new|next] (scapegoat|victim|in the middle|gets slapped|takes the blame) [instead]"
        - "[<setting>|<picks>|new|next] (scapegoat|victim) {soldier} [instead]"
        - (make|<picks>|put) {soldier} [as] (it|scapegoat|victim|in the middle)
        - "[<chief>] (blam(e|es|ed|ing)|scapegoat[s|ed]) {soldier}"
    - means: is_it
      at: slap, scapegoat
      say:
        - "[<chief>] <picks> {soldier} [instead]"
        - (switch|change|swap|over) to {soldier}
        - "{soldier} (turn|go|next|up)"
        - (it's|it is) {soldier} [instead]
    - means: is_it
      at: asked_scapegoat
      say: ["{soldier}"]
    - means: guessed_right
      say:
        - <guesser> (guess[es|ed]|got|answered|picked|chose|called) [it] [the] <right> [<slapper>] [first (go|time|try)|this time]
        - <guesser> (guessed|got|nailed|spotted|found|caught|identified|knew|recognised|recognized) (it|him|her|them|[the] <slapper>|who [it was|slapped|did it|hit]) [first (go|time|try)|this time]
        - <guesser> (worked|figured|found) [it] out [who [it was|slapped|did it|hit]]
        - (<right>|lucky) (guess|answer)
        - (guess|answer) <right>
        - (he's|she's|they're|that's|<who> (is|was)|that (is|was)|{other}) (right|correct)
        - (he|she|they|{other}) guessed
    - means: guessed_wrong
      say:
        - <guesser> (guess[es|ed]|got|answered|picked|chose|called|named|accused) [it] [the] <wrong> [<slapper>] [again]
        - <guesser> (missed|misses|failed|fails|blew it) [to guess] [again]
        - <guesser> (didn't|did not|couldn't|could not|doesn't|can't) (guess|get|find|know|work it out) [right|who [it was]]
        - <wrong> (guess|answer|<slapper>|again) [again]
        - (guess|answer) <wrong>
        - (he's|she's|they're|that's|<who> (is|was)|that (is|was)|{other}) (<wrong>|a miss|mistaken) [again]
        - (no luck|a miss)
    - means: guessed_right
      at: slap, guess
      say: [correct]
      shared: ["(right|got it|spot on|bingo)"]
    - means: guessed_wrong
      at: slap, guess
      say: ["(wrong|incorrect|miss)"]
    - means: nothing
      at: slap, guess
      say: ["<who> (said|guessed|picked) {other} but it was {other}", nope]
    - means: is_sergeant
      say:
        - "[no] {soldier} [becomes|should be|as|you're] [new|next] (<boss>|in charge|in command|in front|at the front|lead[s|ing]|takes (over|the lead|command)|(promoted|ranking)) [this (round|time)] [instead]"
        - "[no] [<setting>|switch|new|next] <boss> [should be] {soldier} [instead]"
        - (make|put|promote|appoint|send) {soldier} [as] [new] (<boss>|in charge|[in|at] front|in the lead)
        - promote {soldier}

    # A Reception.
    - means: trade
      say:
        - "[<chief>] <swapping> [time|phase]"
        - (<start>|call [for]|ask [for]|allow) (<swap>|offer[s]|bids)
        - (any|take) offers
        - offers
    - means: trade_with
      say:
        - "[no] [<chief>] <swapping> [after all] with {soldier} [last (reception|round|time)|earlier|before]"
        - "{soldier} <swapping> [with <chief>]"
        - (<chief> and {soldier}|{soldier} and <chief>) <swapping>
        - <swapping> between (<chief> and {soldier}|{soldier} and <chief>)
        - "[<chief>] <swapping> {signal} [<card>] [away] (with|to) {soldier}"
        - "[<chief>] (tak(e|es|ing)|took|accept[s|ed|ing]) {soldier} (offer|deal)"
    - means: trade_with
      at: rank, offers, waiting, scapegoat
      say:
        - "[<chief>] <hands> [<card>] {signal} [<card>] [in (return|exchange)]"
        - (for|in exchange for) (a|an|his|her) {signal} [<card>]
        - with {soldier}
        - "[<chief>] <hands> ({signal} [<card>] to {soldier}|{soldier} (a|an|the|his|her) {signal} [<card>])"
    - means: trade_with
      at: offers
      say:
        - "[<chief>] (<picks>|tak(e|es|ing)|took|accept[s|ed|ing]|going to be|it's|it is|it was) {soldier} [offer|<card>]"
        - "{soldier} (offer|<card>)"
    - means: answer
      at: giving
      say: ["[<chief>] [<hands>] [<card>] [marked|says] {soldier} [<card>]"]
    - means: no_trade
      say:
        - "[there] no (<swap>|offer[s]|takers|bids|luck) [this (time|round)|possible|happened|made|today]"
        - "[<chief>] (pass(es|ed|ing)|declin(e|es|ed)|refus(e|es|ed)|keep[s|ing] (it|them|[his|her] <card>)) [to <swap>]"
        - "[<chief>] (can't|cannot|couldn't|won't|didn't|doesn't|don't|isn't|(can|could|will|did|does|do) not|not) [want [to]|make|going to] <swap>"
        - (nobody[s]|no one[s]|noone|none of them) (<swapping>|offer[s|ed|ing]|can <swap>|has [one|anything]|made an offer) [anything]
        - "[<chief>] (turn(s|ed) [them|it] [all] down|reject(s|ed) [them|all] [all|offers])"
        - (nothing (to <swap>|offered|on offer)|<swap> (fell through|failed|off))
        - "[<start>|pick|choose|need] scapegoat [time]"
    - means: no_trade
      at: offers
      say: ["[with] (nobody|no one|noone|none [of them]|neither|nothing)", "no"]
    - means: roll_call
      say:
        - "[<start>|call|take] (roll call|rollcall|role call|recount|inventory|[card|hand] (count|check))"
        - (call|take) the roll
        - (count|check|fix|correct|update|go through) [all] [everyone's|everybody's] (cards|hands|signals)
        - (hands|books|cards|counts) [are] wrong
    - means: holds
      say:
        - "[for] {soldier} [only] [<has>] [only] <hand>"
        - <hand> for {soldier}
        - "{soldier} (hold[s|ing]|has got)"
    - means: holds_nothing
      say: ["[for] {soldier} [<has>] <none> [at all|left]", "<none> (for|from) {soldier}"]
    - means: over
      at: roll_call
      say:
        - <end> [roll call|count]
        - (roll call|count) <ended>
        - (that's|that is) (it|all|everyone|everybody|the lot)
        - (<onward>|[all] done|finished|no more)
      shared: [next]

    # A Transmission.
    - means: takes
      say:
        - "[no] {soldier} <gets> [it|<prize>|<card>|(this|the|that) (one|round|contest)]"
        - "[no] {soldier} <gets> [it|(this|the|that) (one|round)] <award>"
        - "[<prize>|<card>|<award>|(this|that) one] <give> [it|<prize>|<card>|(this|that) one|<award>] to {soldier}"
        - (give|giving|award[ing]|hand) {soldier} [<prize>|<card>|<award>]
        - (<award>|<prize>) (to|for) {soldier}
        - (winner|best story|point) [<give>] [is|was|to|from] {soldier}
        - "{soldier} [had|told] (winner|[the] best [story])"
        - (I|we|they) <picks> {soldier}
        - (for|to) {soldier}
        - "{soldier} (gets|takes|wins) the {anything}"
        - give the {anything} to {soldier}
    - means: takes
      at: contest
      say:
        - "[with] (it's|it is|that's|it was|with|<card>[s]) [on (it|the card)] [is] [also] [says|reads|marked|written|labelled|coded|got|has] [a|an] {signal} [<card>] [on it]"
        - (says|reads|marked|written|labelled) {signal} [on it]
        - (a|an|the) {signal} <card>
        - "(attuned|(his|her|their) own [<card>]) {own}"
        - (<prize>|it's|it is|that's|this is|it was) [is] ({memento}|number {number})
    - means: skip_story
      say:
        - (skip|change|swap|switch|replace|drop|scrap|not|pass on|ditch) (this|that|the) [one|story]
        - "[<start>|tell|pick|choose|try|read|find|need|want|get] (another|different|new|other) (story|one|tale) [instead]"
        - (give us|try|tell us|pick) another
        - (heard|had|done|know) (this|that) [one|story] [before|last time]
        - skip [it]
        - something (else|different|lighter)
    - means: answer_that
      say:
        - "[you] (answer|take|handle|field|respond to|reply to) (that|this|it|him|her|them|the question) [one|question]"
        - "[what's|what is|<tell>] answer"
        - (you tell (him|her|them)|over to you|your turn|respond|reply)
    - means: nothing
      at: story
      say: ["(I don't know|no idea|good question|not sure)"]
    - means: answers
      say:
        - "[<tell>|any|what are] [story] (notes|hints|answers|cheat sheet|background|details) [[likely|possible] questions|[about] story]"
        - "[<tell>|what are] (likely|possible) questions"

    # At any time.
    - means: say_again
      say:
        - repeat [[the] [last] (<part>|line|question|rules|briefing|story|sentence|instruction[s]|order|end[ing])|yourself|what you [just] said] [again]
        - (say|read|play|tell|ask|run|hear|go over|explain) [that|it|[the] [last] (<part>|line|question|rules|briefing|story|instruction[s])] [back|by] (again|once more|one more time|another time)
        - (once more|one more time|come again|[beg your] pardon|replay|read [that|it] back)
        - (didn't|did not|couldn't|could not) [quite] (hear|catch|get|understand) [you|[the] [last] (<part>|end)]
        - (I|we) missed (that|it|the [last] (end|<part>|start|beginning))
        - (what|who|which [one|soldier]) did you [just] say
        - what was (that|the (question|last <part>))
        - (did I say|say) what
      shared: [again, what]
    - means: what_now
      say:
        - (now what|what next|what's next|what is next|what (comes|happens) (next|now))
        - what (do|should|can|shall|must|am|are) (I|we) [(meant|supposed|need|have) to] (do|say|doing|saying|tell you) [next|{anything}]
        - how (do|can|should) (I|we) {anything}
        - (what's|what is|what was|what are) [the|my] [next] (step|options|choices|command[s]|phrase[s]|word[s]|instructions) [again|for {anything}]
        - what do you (need|want) [from me|me to (say|do)]
        - "[<tell>|list] (options|commands|instructions)"
        - "[remind me|tell me] what (happens|to (do|say)) [next|in this <part>]"
        - (I'm|I am|we're) (lost|stuck|confused)
        - (where (are|were) we|where (am|was) I) [up to|at]
        - (don't know|forgot[ten]|forget|not sure|can't remember) (what [to (say|do)|comes next]|the (word[s]|command|phrase))
        - (something|anything) I (need to|should|have to) (say|do)
        - (what|which) (phase|step|part) [is this|are we (in|on|at)]
      shared: ["[need] help [me [out]]", hello]
    - means: status
      say:
        - "[<tell>|what's|what is|what are|current] [current] (status|score[s]|standings|tally|totals|scoreboard|state of (play|the game)|summary|recap|sitrep) [report|update|check|first|so far|again]"
        - (who's|who is) [the] [current] (<boss>|winning|ahead|leading|in (the lead|front|charge)) [again|this round|so far|at the moment]
        - who (has|holds|got) (what|[the] most) [<card>]
        - (who's got|who has got) (what|[the] most) [<card>]
        - how many [attuned] [<card>] [(does|do|has|have) (each [of them|one|soldier|player]|every(one|body)|they [all|each]|{other}) (have|got|hold)|each|[are] left]
        - (how|where) (do|does) (we|they|things|it|every(one|body)) stand
        - what (does|has) (every(one|body)|{other}) (have|got|hold)
        - what have you got [for every(one|body)] [so far]
    - means: time_check
      say:
        - "[<tell>|what's|what is|how's|how is] tim(e|ing) [check|left|remaining|looking|update]"
        - how (long|much (time|longer|more)) [have we|do we|did we] [got|have|been (playing|going)|played] [left|to go|remaining|will (it|this) take]
        - (are we|am I) [running] (late|behind|on (time|schedule|track)|out of time|over time|okay for time)
        - how are we [doing] (for|on) time
        - when (will|do|does) (we|it|this) (finish|end|be done)
        - what time is it
    - means: correction
      say:
        - (undo|revert|reverse|scrap|scratch|strike|delete|erase|disregard|ignore|belay|rewind) [[the|that|my] last [one|command|entry|step|thing|order]]
        - (cancel|remove|correct|fix|forget) (that|it|[the|that|my] last) [last] [one|command|entry|step|thing|order]
        - (take|roll) (that|it|the last one) back
        - (go|step|take) back [(one|a) step|one]
        - (back (one|a) step|one step back|back up|take back)
        - "[made] (mistake|error)"
        - (not what I (said|meant|wanted)|[you] misheard|you (heard|got) [it|that|me] wrong|misspoke)
        - (didn't|did not) (mean|say) (that|it|to {anything})
        - "[no] I (said|read|got|entered|did) (that|it) wrong"
    - means: correction
      at: awarded, roll_call, waiting
      say: ["wrong (person|soldier|one|man|card|code|signal|name|<prize>)", "(that's|that is|that was) (wrong|not right)"]
    - means: stand_by
      say:
        - (pause|standby|freeze|suspend) [it|everything|game|story|radio] [<moment>]
        - (hang on|hold on|wait|hold [it]|give (me|us)|need|just|stop) [for] (a|one|two|five|a few) <moment>
        - one (moment|second|sec|minute)
        - (take|have|need|taking|having) [a] [short] (break|five|ten|breather|pause)
        - (time out|timeout|break time|hold everything|[put] [it|everything|game] on hold)
        - stop [the] (game|story|radio|talking|reading)
      shared: ["(stop|wait|hang on|hold on|hold it|hold)"]
    - means: cut
      say: ["cut [cut] [stop [everything|the game]]", "(emergency|safety) stop", stop everything]
    - means: resume
      at: stopped
      say:
        - (<onward>|resum(e|ing)|restart|unpause|play [on]|start [up] [again]|get going [again]|go) [[with] [the] (game|story|play[ing])] [again]
        - (pick [it] up|start [again]|continue|carry on|go on) [from] where (we|you|it) (left off|stopped|were|was)
        - (we're|we are|I'm|I am|every(one|body)[s]) [all] (back|ready) [on|to (go|play|continue)]
        - (<end> [the] (pause|break)|(pause|break) <ended>|back to (it|the game|the story|work)|game on)
    - means: louder
      say:
        - "[make it|speak|talk|go|be] [much|lot] (louder|more loud[ly])"
        - ((turn|bring|put|crank|pump) [it|<volume>|yourself] up [<volume>]|speak up|<volume> up)
        - (more|raise|increase|higher|boost|up) <volume>
        - (too|very|bit|really) (quiet|soft|low)
        - (they|we) (can't|cannot|can (barely|hardly)) hear [you|it] [at the back]
    - means: softer
      say:
        - "[make it|speak|talk|go|be] [much|lot] (softer|quieter|less loud[ly]|more (quiet|soft)[ly]|lower)"
        - ((turn|bring|put|keep) [it|<volume>|yourself] down [<volume>]|<volume> down)
        - (less|lower|decrease|reduce|drop|down) <volume>
        - (too|very|bit|really|not so|not as) loud
    - means: static_off
      say:
        - (no [more]|kill|mute|stop|cut|lose|drop|remove|silence|disable|get rid of|enough [of]|without|(turn|switch|shut) off) <static>
        - "[turn|switch|shut|take] <static> (off|away)"
    - means: static_on
      say:
        - ((bring|put) back|(turn|switch|put) [back] on|restore|enable|unmute|start|add|play|resume) <static> [again]
        - "[turn|switch|put|bring|get|want] <static> (on|back [on]) [again]"

    # The company, the house rules and the end.
    - means: has_left
      say:
        - "{soldier} (left|leav(es|ing)|gone|went|going|quit[s]|dropp(ed|ing) out|drops out|had to (go|leave)|has to (go|leave)|needs to (go|leave)) [home|early|[the] game|for (the night|good|the evening)]"
        - "{soldier} ((not|isn't|no longer|stopped) playing [any more|anymore]|out of the game|sitting out)"
        - (remove|lost) {soldier} [from [the] game]
        - take {soldier} out of the game
    - means: nothing
      say: ["down to {times} [players]"]
    - means: is_back
      say:
        - "{soldier} [came|come[s]|coming|reporting] back [in [the game]|with us|for duty|again]"
        - "{soldier} (return[s|ed]|rejoin[s|ed|ing]|(playing|here|in|joining) again)"
        - (add|put|bring|welcome|let) ({soldier} back|back {soldier}) [in [the game]]
    - means: goal
      say:
        - "[<setting>|new] <goal> [down|up] [should be|at] {number} [attuned] [<card>]"
        - (set|change|new) [the] <goal>
        - (play[ing] [up]|first) to {number} [attuned] [<card>]
        - "[say|only need|need] {number} [attuned] [<card>] (enough|to win|wins)"
    - means: last_transmission
      say:
        - "[make|call] [this|it|next [one]] (last|final) (<story>|one)"
        - "[only] [[have] time for] one (more|last|final) <story> [only|[and] [then] [we] (finish|stop|end|done)]"
        - (finish|end|stop) after (this|the next) [one|<story>]
    - means: over_and_out
      say:
        - (end|finish|quit|wrap up|close) [the] [whole] (game|evening|session|night)
        - (<start>|straight to|go straight to) (end[ing]|epilogue|finale)
        - (epilogue|game over|call it a (night|day))
    - means: over_and_out
      at: debrief
      say: ["([all] done|finish[ed]|the end|that's (it|all)|shut down|switch off|goodbye|good night|exit|quit)", "<end> debrief"]
    - means: wins
      at: unnamed, epilogue, question
      say:
        - "{soldier} (win[s]|won|winner|did it|got all {times}|has {times}|gets [his|her|their] name [back]) [game]"
        - (winner|give [it|the name] to|name goes to|it's|it is) {soldier}
    - means: sound_off
      say: ["[<start>] (sound off|soundoff|voice check) [thing|again]", "learn [the] (players|soldiers|their|everyone's) voices"]
    - means: new_operator
      say: ["(change|switch|different|another) [of] operator[s]", "(learn|relearn) my voice", "taking over [as operator]"]

    # Answers.
    - means: [affirm, confirm]
      at: question
      say:
        - (yes|yeah|yep|yup|yea|aye|sure|correct|exactly|indeed|absolutely|definitely|certainly|of course|uh huh|okay|ok|right|roger|confirm[ed]|go ahead|do it|I did)
        - (that's|that is) (right|it|what I (said|meant))
        - (end it|finish [it]|finished|done)
    - means: [deny, cancel]
      at: question
      say:
        - (no|nope|nah|not (at all|really|yet|now|that)|never mind|forget it|don't|do not|abort|cancel [that|it]|wrong|keep (playing|going)|carry on)
        - (didn't|did not) [(say|mean) (that|it|anything|to)]
        - (wasn't|was not|not) (talking to you|me)
        - not (finished|done) [yet]
    - means: answer
      at: asked_soldier, asked_signal, asked_memento
      say: ["[with|<card>|marked|says] {soldier} [<card>]"]
    - means: takes
      at: asked_memento
      say: [<thing>]
    - means: goal
      at: asked_number
      say: ["{number}"]
    - means: holds
      at: asked_hand
      say: [<hand>]
    - means: holds_nothing
      at: asked_hand
      say: [<none>]

    - means: unclear
      say:
        - (radio|computer|machine) [{anything}]
        - (are you (there|listening|on|working)|(can|did|do) you hear me|is (it|this [thing]) (on|working|listening))
