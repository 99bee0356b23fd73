# Other ways to word each command. The format is in docs/reference/packs.md.
# A sentence may be several of these in a row, so each is kept to one clause.
paraphrases:
  fillers: >-
    um, umm, uh, uhm, er, erm, ah, oh, ooh, eh, hmm, hm, mm, okay, ok, kay, right, alright, so, well,
    please, thanks, sorry, actually, now, then, and, oops, whoops, hey, anyway, cheers, quickly,
    alrighty, righto, cool, whoa, huh, blimey, ugh, shh, mate, basically, kindly, roughly, allright
  small_words: >-
    the, a, an, this, that, that's, is, was, has, have, had, been, it, it's, he, he's, she, she's,
    they, they're, they've, his, her, their, him, them, of, to, for, on, just, there, there's, very,
    really, bit, little, some, me, us, our, we, we're, we've, we'll, I, I'm, I've, I'll, be,
    will, are, also, too, quick, here, already, yeah, yes, yep, good, great, fine, tonight,
    gonna, being, he'll, she'll, they'll, that'd, that'll, those, these, touch, notch, tad, slightly, today, whole, officially,
    quite, altogether, completely
  # "Were" is left out, since it has the same letters as "we're".
  asking_words: >-
    am, is, are, was, has, have, had, do, does, did, will, would, can, could, shall, should, may, must,
    isn't, aren't, wasn't, weren't, hasn't, haven't, don't, doesn't, didn't, won't, can't, shouldn't
  wonderings: do I, should I, must I
  questions: >-
    shall we, shall I, should we, can we, can I, could we, could I, may we, may I, do we, did we, must we,
    are we, will we, were they, were we, do you, did you, are you, can he, can she, can they, isn't it,
    okay to, ok to, alright to, all right to, fine to, how about, what about
  requests: can you, could you, would you, will you, can we have, could we have, can I have, could I have
  hesitations: wait, hang on, hold on
  retractions: >-
    nope, nah, no way, never mind, nevermind, forget it, forget that, scratch that, strike that, scrap that,
    cancel, cancel that, ignore that, belay that, take that back, leave it, not yet, not now, not really,
    or not, maybe not, better not, let's not, changed my mind, second thought, second thoughts,
    kidding, joking, my mistake, my bad, oops, whoops, correction
  joining_words: so, because, cause, but, since
  repair_words: no, sorry, wait, mean, meant, rather, actually, I
  subjects: >-
    I, we, he, she, they,
    someone, someone's, somebody, somebody's, everyone, everyone's, everybody, everybody's, nobody, people, all, those, these
  endings: s
  negations: >-
    no, not, never, nobody, nothing, none, don't, doesn't, didn't, isn't, wasn't, aren't, can't,
    cannot, couldn't, won't, wouldn't, shouldn't, hasn't, haven't, nearly, almost, maybe, might,
    probably, always, who, why, what, how, which, whether, did, does, do, said, says, told, thought, used, happened
  talk_words: >-
    you, you're, your, yours, you've, you'll, yourself, yourselves, lads, lad, boys, men, gentlemen,
    soldier, soldiers, private, son, sarge, folks, guys, friend, friends, brothers, lot, if, when, unless, until
  numbers: >-
    one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
    fifteen, sixteen, seventeen, eighteen, nineteen, twenty, twenty one, twenty two, twenty three,
    twenty four, twenty five, twenty six, twenty seven, twenty eight, twenty nine, thirty,
    thirty one, thirty two, thirty three, thirty four, thirty five, thirty six
  # Whisper is shown these after the live phrases, so that it expects the game's other words too.
  primers:
    - Okay. The sergeant is {soldier}, {soldier}'s the scapegoat. {soldier} traded a signal with {soldier}.
    - Static, memento, transmission, reception, epilogue. No, wait, scratch that. Undo that.
    # Unless it is shown these, it writes commoner words for them, such as "and" for "end".
    - End the drill. Done. End it. Mute the hiss. Pause.
  # And these while the players perform. With sign-offs alone, it hears one in any "over".
  turn_primers:
    - The war was over. That is all, over. Over and over. It was mine. Over and out.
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
  # Other names for the stories' themes.
  themes:
    animals: animal, dogs, horses, pets, animal cruelty
    boredom: being bored
    children: child, kids, kid, babies, baby
    civilians: civilian, villagers
    confinement: claustrophobia, small spaces, tight spaces, being trapped, being buried
    cowardice: cowards, desertion
    death: dying, deaths, people dying
    drink: drinking, alcohol, drunkenness, being drunk
    drowning: drownings, water, people drowning
    fire: fires, burning, burns
    guns: gunfire, gun, shooting, explosions
    hunger: starvation, starving, food
    injury: injuries, wounds, blood, gore
    killing: murder, killings, violence
    last day: last day chapters, chapters

  rules:
    start: (start[ing]|begin|open|launch|run|play|do|have|commence|kick off|bring on|go [on] to|move [on] to|on to|onto|skip to|jump to|get to|proceed to|pass to|time for|ready for|give [us|me]|fire up|hit (us|me) with|take (us|it) [in]to|head to|straight to|roll|cue|go into|move into|switch to|open up|set up|kick start|initiate|trigger)
    end: (end|finish|close|stop|wrap up|(done|finished) [with]|enough [of]|skip|quit|no more|conclude|call off|through with|terminate|wind (up|down)|wrap|abandon|scrap|halt|cancel|exit|leave|shut [down]|that will do for|do for)
    ended: (over|done|finished|ended|complete[d]|closed|terminated|sorted|covered|wrapped up|concluded)
    onward: (move on|moving on|go (on|further)|go ahead|carry on|continue|proceed|keep going|on we go|onward[s]|advance|go forward|move along|press on|let's go|here we go|off we go|crack on|push on|let's roll|go for it|go next|keep (it|things) (going|moving)|move [it] forward|move it on|moving along|take it away)
    part: (one|step|part|bit|phase|stage|thing|section|please)
    drill: ([crawl[ing]|slap[ping]|march[ing]] (drill|exercise|game|activity)|warm up|warmup)
    card: (card[s]|signal[s]|code|one)
    prize: (memento|momento|object|item|prop|keepsake|token|prize|souvenir|trinket|artefact|artifact|relic)
    static: "([white|background|radio] (static|hiss[ing]|noise|crackl(e|ing|y)|interference|buzz[ing]|fuzz|fizz[ing]|ambien(ce|t)) [sound|noise|effect|thing|in the background]|background [sound])"
    volume: (volume|sound|voice|radio|speaker|audio|level)
    story: (story|transmission|broadcast|round|tale)
    boss: (sergeant|sarge|sargent|leader|chief|commander)
    chief: ({sergeant}|[the] <boss>[s] [{sergeant}])
    swap: (trad(e|es|ed|ing)|swap[s|ped|ping]|exchang(e|es|ed|ing)|switch[es|ed|ing]|deal[s|t]|barter[ing]|chang(e|es|ed|ing) cards)
    swapping: "[(mak(e|es|ing)|made|do[es|ing]|did|done|want[s]|going|[would] like[s]|looking|decided|agreed|offering) [to [do|make]]] <swap> [<card>]"
    hands: (giv(e|es|ing) [up|away]|gave [up|away]|hand(s|ed|ing) [over]|offer(s|ed|ing)|pass(es|ed|ing)|los(es|t|ing)|part(s|ed|ing) with|pay[s|ing])
    picks: (pick[s|ed|ing]|choos(e|es|ing)|chose[n]|select[s|ed]|go[es|ing] (with|for)|went (with|for)|nominat(e|es|ed)|name[s|d]|want[s]|taken|point(s|ed) (at|to))
    gets: (tak(e|es|ing)|took|get[s|ting]|got|win[s|ning]|won|earn[s|ed]|receiv(e|es|ed)|keep[s]|claim[s|ed]|is awarded|deserves|can have|has|collects|one it|picks up|picked up|walks off with|nabbed|bagged|draws|drew|drawn|score[s|d]|gains|has won|pull(s|ed)|snag(s|ged)|grab(s|bed)|land(s|ed)|end(s|ed) up with|(shall|should) have)
    give: (giv(e|es|ing)|gave|award[s|ed|ing]|hand[s|ed|ing] [over]|pass[es|ed|ing])
    goes: (given|awarded|handed|go(es|ing)|went|belongs)
    thing: ({memento}|[<prize>|<card>] (number|no) {number}|(<prize>|card) {number}|{number})
    coded: "[with] ({signal} [<card>]|<card> [of] {signal}|[<card>] marked {signal})"
    award: (<coded>|<thing>|((his|her|their) own|[an] attuned) {own} [<card>])
    has: (hold[s|ing]|has|[should] have|got|with|show[s|ing]|sitting (on|with))
    item: "[another|one more|plus|single] [{times}] ({held}|[of] (his|her|their) own {own}) [<card>]"
    hand: <item> [<item> [<item> [<item> [<item> [<item>]]]]]
    none: (nothing|none|nowt|nil|zilch|zero [<card>]|no (<card>|thing)|empty [hand[s|ed]]|(doesn't|does not|hasn't|has not) [have|hold|got] (any[thing]|a single) [<card>])
    goal: (goal|target|limit|winning (score|number))
    setting: (set|change|make|lower|drop|raise|reduce|increase|put|bring|move|cut|switch|adjust|increase|up)
    moment: ([couple|few] (secs|seconds|minutes)|sec|second[s]|minute[s]|moment|mo|tick|while|bit)
    tell: (tell|give|read [out|back]|show|remind|say|check|hear|get|need|want|list|read [me|us] back|run through|go through|update (me|us) on|recap)
    who: ({other}|he|she|they)
    right: (right|correct[ly]|good|well|bang on|spot on)
    wrong: (wrong[ly]|incorrect[ly]|bad[ly]|not right|not correct)
    guesser: "[{other}|[the] (scapegoat|victim)]"
    mark: (mark|log|record|put [down]|note [down]|enter|register|book|count|name|declare|call|make)
    middle: ((in|into|to) [the] (middle|centre|center|hot seat)|guess(er|ing)|victim|scapegoat|fall guy|(get[s|ting]|be[ing]) slapped|(takes|gets|getting) the (slap[s]|blame))
    front: (<boss>|in (charge|command)|(in|at|up|to|into) [the] (front|lead)|on point|lead[s|ing] [them|us|the (march|line|way|column|squad)]|takes (over|the lead|command|point)|tak(es|ing) over as <boss>|promoted|ranking|(gets|has|got) [the] (stripes|rank|command))
    hands_held: "[all] [everyone's|everybody's|people's] (cards|hands|signals|holdings|counts)"
    degree: "[much|lot|way|even|far|still]"
    becomes: (becomes|(should|shall|will|can|ought to|has to|gets to) be|who is)
    reads: (says|reads|shows|marked|written|labelled|coded)
    this_one: (it|this|that) [one|<drill>]
    slapper: (person|one|man|guy|soldier|player|name|slapper|answer|culprit|girl|woman|lad)

  wordings:
    - means: nothing
      say:
        - (can|could|would|will) (you|we|I) [maybe|possibly]
        - (let's|let us|let me|shall we|we can|we should|we could|you can|you may|we need to|we have to|I want [you] to|we want to|I'd like [you] to|we'd like to|I think|I guess|I mean[t]|I said|time to|going to|I need to|I want|I'd like|I'd say|I'd rather|I reckon|(I|we) must|(might|may) we|perhaps|[you] had better|can I|may I|try to|go ahead and)
        - thank you [very much]
        - (all right|you know|I'm afraid|if you (would|can|could)|for now|at (present|this point|this rate)|as well|I suppose|after all|apparently|it seems|(looks|seems) like|good news|about that|my bad|I forgot|would you|will you|if you don't mind|of course|at the moment|right now|this time|for me|for us|turns out|let me see|you see|kind of|sort of)
        - (radio|computer|machine|operator)
        - "[no] (wait|hang on|hold on)"
        - no (sorry|actually|I mean[t])
        - not {other}
    - means: nothing
      at: set_up
      say: ["[only] [got] (about|around|maybe|only|got|at most|no more than|up to|something like|like)", (or so|tops|max|at most|to play|to spare|playing|left|in all|altogether)]

    # Going on.
    - means: over
      at: briefing, rules
      generic: yes
      say:
        - (<start>|get) [the] [first|next] (<drill>|crawl|reception|round|play|<part>)
        - (start[ing]|begin|get (going|started|into it|on with it|cracking)|kick off|play)
        - "[everyone[s]|everybody[s]|all] (ready|set|clear|understood|understand[s]|got it|lying down|on the floor) [to (go|start|begin|play)]"
        - good to go
        - (no [more|further]|(nobody|no one) has [any]|any more) questions
        - (<end>|understood|understand|know|got|get|heard) [the] (briefing|rules|intro[duction]|safety [part|stuff|talk])
        - (briefing|rules|questions) <ended>
        - ready when you are
        - "[everyone[s]|everybody[s]] (finished|done) reading"
        - first (<drill>|crawl|round|reception)
        - (safety|intro) [stuff|briefing|talk] <ended>
        - "<start> [real|actual] (game|thing)"
        - (start|begin|play) [playing] for real
        - (makes sense|all good|everyone happy|get this show on the road)
    - means: over
      at: briefing, rules, rank, scapegoat, waiting, awarded, epilogue
      generic: yes
      say:
        - <onward>
        - "[<start>] next <part>"
        - "[all] (done|finished) [with (that|this|it)]"
        - (that's|that is) (it|all|enough)
        - that will do
        - (ready|(we're|we are) back)
        - leave it (there|at that)
        - all (good|correct|set)
      shared: [next, go, forward, back]
    - means: [back, over]
      at: briefing, rules, rank, scapegoat, waiting, awarded, epilogue
      generic: yes
      say: ["(I'm|I am) back"]
    - means: over
      at: crawl
      say:
        - "[(pick|choose|kill|shoot|take|call|drop|select|name|do|hit) [off|out]] (next|another|one more) [one|man|soldier|victim|casualty|person|player|guy|death] [to] [die[s]|fall[s]|down|go]"
        - (pick|choose|kill|shoot|select|drop) (someone|somebody|one|a (man|soldier)) [else] [to] [die|fall]
        - (who's|who is|who (dies|falls|goes)) next
        - (you|your) (pick|choose|choice|decide) [who (falls|dies|goes|next)|one|someone]
        - (pick|choose|decide|call) who (falls|dies|goes [down]|next)
        - (take|pick|knock) (one [of them]|someone|somebody|another [one]) (out|off|down)
        - (someone|somebody) else [to] [die[s]|fall[s]|down]
        - (random|any) (one|soldier)
        - continue
    - means: out
      at: crawl, slap, march
      generic: yes
      say:
        - "[<start>] next (<drill>|phase|part|stage|section|thing|bit)"
        - <end> [the rest of] [the|this|that] (<drill>|crawl[ing]|slap[ping] [game]|march[ing]|(this|that) [one]|round[s]) [early]
        - (wrap|finish|wind|close) <this_one> (up|off|out)
        - (bring <this_one> to (a close|an end)|that'll do|fall out)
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
      say: ["<start> march[ing] [<part>]"]
    - means: over
      at: march
      say:
        - (new|next|another|different|swap|change [of]|switch|rotate|pass) [the] (<boss>[s]|lead|man|one|person|soldier|places|over|command|them [round|around]) [turn] [in front|to the front|along]
        - "[let] (someone|somebody) else [to] (lead|in front|take over)"
        - "[<start>] [next|another] (changeover|rotation)"
        - (next|another) (swap|switch|change)
        - (last|back) [man|one|soldier] to [the] front
        - over again
        - give (someone|somebody) else a (go|turn)
        - next (in charge|to lead)
      shared: [(next|switch|change|swap|rotate|again)]
    - means: out
      at: march
      say: ["[(bring|call) [them|it|everyone] [to] [a]|company|squad] halt", "bring [them|it] to a stop", "<start> rules"]
    - means: [memento]
      at: story
      say:
        - "[<start>|show[ing]|reveal[ing]|bring[ing] (out|in)|present[ing]|hold[ing] up|get[ting] [out]|tak(e|ing) out|here's|here comes|next] <prize> [time]"
        - (done|finished) asking [questions]
        - "[(show[ing]|holding [up])] [the] <prize> [is] <thing>"
        - (show[ing]|holding [up]|it's|it is|this is|here's|here is) {memento}
        - "[<start>] (contest|competition|claims|bidding)"
        - let [them|the (soldiers|players)] (compete|claim|fight|argue|tell [their] stories) [for it]
        - (they can|ready to) compete [for it]
        - (no (more|further)|<end>) question[s]
        - (question[s]|story) <ended>
        - (see|look at) <prize>
        - "<prize> out"
        - (them|they) [to] tell their stories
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
        - (take us|we're|go[ing]) off [the] air
        - ((wrap|finish) <this_one> up|close it (out|down))
    - means: out
      at: contest
      say:
        - "[close it|end it] (no|without [a]) (winner|award|prize)"
        - skip [the] award
        - (nobody|no one) (wins|won|gets|takes|earned|wants|claims|claimed|deserves) [<this_one>|<prize>]
        - not (awarding|giving) (anything|it) [to anyone]
    - means: out
      at: awarded
      generic: yes
      say:
        - <end> <story>
        - (this|that) one <ended>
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
        - (put|get|take) us [back] on [the] air
        - get [the] (channel|line) open
        - get [next] <story> (going|started)
        - (fire up|start|switch on|turn on) the radio
        - (war story|ready for another [one])
    - means: transmit
      at: awarded
      say: ["[<start>] next (transmission|story)"]
    - means: transmit
      at: reception
      generic: yes
      say: ["(skip|forget|enough|end|(done|finished) with) [the] (reception|scapegoat|slapping|slaps|all this)", "[they're] done (acting it out|acting|talking|reading)"]

    # The drills and the scapegoat.
    - means: down
      say:
        - "[no] [<mark>] {soldier} [go(es)|went|fall[s]|gets|got|you're|as] (down|hit|dead|shot|killed [in action]|fallen|casualty|goner|wounded)"
        - "{soldier} (takes|took|gets|got|catches) (bullet|hit)"
        - (kill off|finish off|sniper (gets|got|hits)|next to (fall|die|go)) {soldier}
        - "{soldier} (next to (fall|die|go)|bought it|bites the dust)"
        - "{soldier} ((fall[s|en]|fell|die[s|d]|drop[s]) [next]|next)"
        - (kill|shoot|drop|take (out|down)|man down|down goes|pick|next [one|man] is) {soldier} [next]
        - (soldier|somebody|someone) down
        - "{soldier} {signals} [both|all] [go|went|fall|got|get] (down|hit|dead|shot|fallen)"
    - means: down
      at: crawl
      say: ["(lost|lose|they got) {soldier}", "take {soldier} (out|down)", "(have|make|let) {soldier} (get shot|die|fall)", "{soldier} (who (dies|falls)|had it)"]
    - means: is_it
      at: slap, reception
      say:
        - "[no] [<mark>|<picks>|swap|stick|start with] {soldier} [as|go(es|ing)|[<becomes>] the one [who]|<becomes>|who's|turn] <middle> [again|next|instead]"
        - (slapping|blame) {soldier} [next]
        - "[no] {soldier} [is|will be|becomes|you're] it [instead|again|next]"
        - "[no] {soldier} [becomes|as] [new|next] (scapegoat|victim|in the middle|gets slapped|takes the blame) [instead]"
        - "[<setting>|<picks>|new|next] (scapegoat|victim) {soldier} [instead]"
        - (make|<picks>|put) {soldier} [as] (it|scapegoat|victim|in the middle)
        - "[<chief>] (blam(e|es|ed|ing)|scapegoat[s|ed]) {soldier}"
    - means: is_it
      at: slap, scapegoat
      say:
        - "[<chief>] <picks> {soldier} [instead]"
        - (switch|change|swap|over) to {soldier}
        - "{soldier} (turn|next|up|go)"
        - start with {soldier}
        - "{soldier} turn [to] (guess|<middle>)"
        - (put|send) {soldier} in
        - (it's|it is) {soldier} [instead]
    - means: is_it
      at: asked_scapegoat
      say: ["{soldier}"]
    - means: guessed_right
      say:
        - <guesser> (guess[es|ed]|got|answered|picked|chose|called|named|pointed (at|to|on)) [it] [the] <right> [<slapper>] [first (go|time|try)|this time]
        - <guesser> (guessed|got|called|sussed|nailed|spotted|found|caught|identified|knew|recognised|recognized) (it|him|her|them|[the] <slapper>|who [it was|slapped|did it|hit]) [first (go|time|try)|this time]
        - <guesser> (worked|figured|found) [it] out [who [it was|slapped|did it|hit]]
        - (right|correct|good|lucky) (guess|answer)
        - (right|correct) <slapper>
        - (guess|answer) <right>
        - (he's|she's|they're|that's|<who> (is|was)|that (is|was)|{other}) (right|correct)
        - (he|she|they|{other}) guessed
        - <slapper> [got] caught
        - <guesser> (named|rumbled) (<slapper>|them)
    - means: guessed_wrong
      say:
        - <guesser> (guess[es|ed]|got|answered|picked|chose|called|named|accused|pointed (at|to)) [it] [the] <wrong> [<slapper>] [again]
        - <guesser> (missed|misses|failed|fails|blew it) [to guess] [again]
        - <guesser> (didn't|did not|couldn't|could not|doesn't|can't|has not|hasn't) (guess[ed]|get|got|find|know|tell|work it out) [it] [right|who [it was]]
        - (not|wasn't) [the] right (<slapper>|guess)
        - <slapper> got away [with it]
        - (another miss [for {other}]|<guesser> (not even close|way off))
        - <wrong> (guess|answer|<slapper>|again) [again]
        - (guess|answer) <wrong>
        - (he's|she's|they're|that's|<who> (is|was)|that (is|was)|{other}) (<wrong>|a miss|mistaken) [again]
        - (no luck|a miss)
        - no luck for {other}
        - (they|<slapper>) fooled (him|her|{other})
    - means: guessed_right
      at: slap, guess
      say: [correct]
      shared: ["(right|got it [in one]|spot on|bang on|bingo)"]
    - means: guessed_wrong
      at: slap, guess
      say: ["(wrong|incorrect|miss)"]
    - means: nothing
      at: slap, guess
      say: ["<who> (said|guessed|picked) {other} but it was {other}", "it was {other} [who (slapped|hit) (him|her)]", nope]
    - means: is_sergeant
      say:
        - "[no] [<mark>|<picks>|let|stick] {soldier} [<becomes>|as|you're|go(es|ing)] [new|next] <front> [this round] [instead]"
        - give [the] (stripes|command|lead|rank) to {soldier}
        - "[no] [<setting>|switch|new|next] <boss> [should be] {soldier} [instead]"
        - (make|put|promote|appoint|send) {soldier} [as] [new] (<boss>|in charge|[in|at] front|in the lead)
        - promot(e|ing) {soldier}
        - give {soldier} [the] (stripes|command|lead|rank)
        - "{soldier} takes over from {other}"
        - "<boss> {soldier} this round"

    # A Reception.
    - means: trade
      say:
        - "[<chief>] <swapping> [time|phase]"
        - "[<chief>] (up for|interested in) <swap>"
        - (<start>|call [for]|ask [for]|allow) (<swap>|offer[s]|bid(s|ding))
        - (any|take) offers
        - (ask|see|check) (if|whether|who) [anyone|anybody|someone|somebody] (offering|has an offer|wants to <swap>|will <swap>)
        - "[<chief>] put(s|ting) [<card>] up for <swap>"
        - offers
    - means: trade_with
      say:
        - "[<mark>] [<chief>] <swapping> [after all] with {soldier} [last (reception|round|time)|earlier|before]"
        - "{soldier} <swapping> [with <chief>]"
        - (<chief> and {soldier}|{soldier} and <chief>) <swapping>
        - <swapping> between (<chief> and {soldier}|{soldier} and <chief>)
        - "{soldier} offer [got] accepted"
        - "[<chief>] (went|go(es|ing)) with {soldier} (offer|<card>)"
        - "[<chief>] <swapping> {signal} [<card>] [away] (with|to) {soldier}"
        - "[<chief>] <swap> ({soldier} (his|her|their) {signal} [<card>]|(his|her|their) {signal} [<card>] for {soldier} <card>)"
        - "{soldier} [who] (he|she|they|<chief>) <swapping> with"
        - "[<chief>] (tak(es|ing)|took) {soldier} up on it"
        - "[<chief>] (tak(e|es|ing|en)|took|accept[s|ed|ing]) ({soldier} (offer|deal)|offer (of|from) {soldier})"
    - means: trade_with
      at: rank, offers, waiting, scapegoat
      say:
        - "[<chief>] <hands> [<card>] {signal} [<card>] [in (return|exchange)]"
        - "[in (exchange|return)] for (a|an|his|her|the|<chief>) {signal} [<card>]"
        - with {soldier}
        - "[<chief>] <hands> ({signal} [<card>] to {soldier}|{soldier} (a|an|the|his|her) {signal} [<card>]) [in (return|exchange)]"
        - (giving|gave|gives) (him|her|them) (his|her|their) own {own} [<card>]
        - "{soldier} (got|gets|received|took) (a|an|the) {signal} [<card>] ((off|from) (<chief>|him|her)|in the <swap>)"
        - "{soldier} (got|gets|received|took) <chief> {signal} [<card>]"
        - "{signal} <card> (goes|went) to {soldier}"
    - means: trade_with
      at: offers
      say:
        - "[<chief>] (<picks>|tak(e|es|ing)|took|accept[s|ed|ing]|going to be|would be|it's|it is|it was|have) [(offer|<card>) from] {soldier} [offer|<card>]"
        - "{soldier} (offer|<card>)"
        - "{soldier} (gets|takes|got|receive[s|d]|ends up with) (the|his|her|a|an|<chief>) {signal} [<card>] [back]"
        - (his|her) {signal} [<card>] (goes|went) to {soldier}
        - (said yes to|shook [on it] with|that'd be) {soldier}
        - "{soldier} (gets the deal|the (lucky one|one (he|she) (picked|chose)))"
    - means: answer
      at: giving
      say: ["[<chief>] [<hands>] [<card>] [marked|says] {soldier} [<card>]"]
    - means: no_trade
      say:
        - "[there] no (<swap>|offer[s]|takers|bids|luck) [this (time|round)|possible|happened|made|today]"
        - "[<chief>] (pass(es|ed|ing)|declin(e|es|ed)|refus(e|es|ed)|keep(s|ing) (it|them|[his|her] <card>)) [to <swap>]"
        - "[<chief>] (can't|cannot|couldn't|won't|didn't|doesn't|they don't|isn't|(can|could|will|did|does|do) not|not) [want [to]|make|going to] <swap>"
        - (nobody|no one|noone|none of them) (<swapping>|offer(s|ed|ing)|can <swap>|has one|[got] anything [to <swap>]|made an offer) [anything]
        - "[<chief>] (turn(s|ed) [them|it] [all] down|reject(s|ed) [them|all] [all|offers])"
        - ([got] nothing (to <swap>|(he|she|they) can <swap>|offered|on offer)|[<swap>] fell through|<swap> (failed|off)|(not|wasn't) (any|a|interested in) <swap>|(zero|none of the) offers)
        - "<swap> (not|isn't) happening"
        - not one offer
        - "[<chief>] keep(s|ing) what (he|she|they)[s] (got|has|have)"
        - "[<chief>] (not|isn't) <swap> with (anyone|anybody)"
        - "[<chief>] (isn't|not) interested [in <swap>]"
        - "[<chief>] [will] pass"
        - "[<start>|pick|choose|need] scapegoat [time]"
    - means: no_trade
      generic: yes
      say: ["(skip|forget) <swap>"]
    - means: no_trade
      at: offers
      say: ["[with] (nobody|no one|noone|none of them)"]
    # When the set runs the room, these are how a soldier says that he has nothing to offer.
    - means: no_trade
      at: operators_offers
      say: ["[with] (none|neither|nothing)", "no"]
    - means: roll_call
      say:
        - "[<start>|call|take] (roll call|rollcall|role call|recount|inventory|[card|hand] (count|check))"
        - (call|take) the roll
        - (count|recount|check|fix|correct|edit|update|redo|[re] enter|reenter|take down|log|record|go through) (<hands_held>|who (has|holds|holding) (what|which <card>)) [again]
        - (tell|read|give) you (<hands_held>|what (everyone|everybody) (has|holds|holding)|who has (what|which <card>))
        - do the roll
        - (hands|books|cards|counts) [are] wrong
    - means: holds
      say:
        - "[for|next|in] {soldier} [hand|<card>] [only] [<has>] [only] <hand>"
        - put {soldier} down for <hand>
        - <hand> for {soldier}
        - "{held} <card> with {soldier}"
        - "<hand> in {soldier} hand"
        - "{soldier} (hold[s|ing]|has got)"
    - means: holds_nothing
      say: ["[for] {soldier} [<has>] <none> [at all|left]", "<none> [at all] (for|from) {soldier}"]
    - means: over
      at: roll_call
      say:
        - <end> [roll call|count[ing]|(fixing|correcting|checking) <hands_held>]
        - (roll call|count) <ended>
        - (that's|that is) (it|all|everyone|everybody|the lot) [done|accounted for]
        - (<hands_held>|all) (in|<ended>|entered)
        - ((nothing (more|else)|no more <card>) [to add]|back to the game)
        - (<onward>|[all] done|finished|no more)
      shared: [next]

    # A Transmission.
    - means: takes
      say:
        - "[no] {soldier} <gets> [it|<prize>|<card>|(this|the|that) (one|round|contest)]"
        - "[no] {soldier} <gets> [it|(this|the|that) (one|round)] <award> [(from|off) {other}]"
        # A bare Code before a verb of giving is whoever gives, or is told to.
        - "[{other}|<prize>|<card>|{signal} <card>|<thing>|(this|that) one] <give> [it|<prize>|<card>|(this|that) one|<award>] [over] to {soldier}"
        - "[{other}] <give> {soldier} [<prize>|<card>|<award>]"
        - "[<prize>|<card>|<award>|(this|that) (one|round)] <goes> to {soldier}"
        - (<award>|<prize>|(this|that) one) (to|for) {soldier}
        - (winner|best story|point) [<goes>] [is|was|to|from] {soldier}
        - "{soldier} [had|told] (winner|[the] best [story]|who <gets>)"
        - ((I|we|they|everybody|everyone|most of us) [all] <picks>|going with) {soldier}
        - (for|to) {soldier}
        # In "put Alpha down for a Bravo", only the article tells which Code is the Signal's.
        - "[<mark>] [a|an] <award> [down] for {soldier}"
        - <mark> {soldier} down for [a|an] <award>
        - "<award> won by {soldier}"
        - "{soldier} (gets|takes|wins) the {anything}"
        - "[{other}] give[s] the {anything} to {soldier}"
    - means: takes
      at: contest
      say:
        - "[with] (it's|it is|that's|it was|with|<card>[s]|label|tag) [on (it|the card)] [is] [also] [<reads>|got|has] [a|an] {signal} [own] [<card>] [on it|inside]"
        - <reads> {signal} [on (it|the card)]
        - (a|an|the) {signal} <card>
        - (he|she|they|who) <gets> (a|an|the) {signal} [<card>]
        - "{signal} <card>"
        - "(attuned|[with] (his|her|their) own [<card>]|a match|it matches) {own}"
        - (<prize>|it's|it is|that's|this is|it was) [is] ({memento}|number {number})
    - means: takes
      at: missing_award
      say: ["{soldier} [did]"]
    - means: nobody
      say:
        - (nobody|no one|none of them) [did|<gets> [it|<prize>]]
        - (wasn't|not|never) (given|awarded) [out]
    - means: new_kit
      say:
        - (use|take|(change|switch) to) (new|newer|latest|other) (kit|cards|deal)
        - (change|switch) (kit[s]|cards)
    - means: skip_story
      say:
        - (skip|change|swap|switch|replace|drop|scrap|pass on|ditch|bin|lose|dump) (this|that|the) [one|story]
        - not (this|that|the) (one|story)
        - "[<start>|tell|pick|choose|try|use|read|find|need|want|get|[you] got any|have you got any] (another|different|new|other) (stor(y|ies)|one|tale) [instead]"
        - (give us|try|tell us|pick) another
        - (heard|had|done|know) (this|that) [one|story] [before|last time]
        - skip [it]
        - something (else|different|lighter)
        - wrong story
    - means: avoid
      say:
        - (no|not any) [more] (stor(y|ies)|tales) (about|with|involving|on) ({theme}|{anything})
        - (no [more]|not any more) {theme} (stor(y|ies)|tales)
        - (avoid|leave out|stay (away from|off)|keep (away from|off)|steer clear of) [[all|any] [more] stor(y|ies) (about|with|involving)] {theme} [stor(y|ies)]
        - (skip|drop|don't (tell|want)|do not (tell|want)) [all|any] [more] (stor(y|ies) (about|with|involving) {theme}|{theme} stor(y|ies))
        - (avoid|leave out) ((subject|theme|topic)|[all|any] stor(y|ies) (about|with|involving) {anything})
        - avoid {anything}
      shared: ["(nothing [more] (about|with)|no more) {theme}"]
    - means: avoid
      at: asked_theme
      say: ["{theme}"]
    - means: tell
      say:
        - (tell|read) [(story|one) [called|about]] {story} [story] [next]
        - "[make] next (story|one) {story}"
        - (have|hear|do) {story} next
    - means: sum_up
      say:
        - (sum [(it|that|story)] up|sum up [last] story|summari(se|ze) [[last] story])
        - "[<tell>|what's|what is|what was] (gist|short version|summary of [last] story)"
        - (say|tell|put) [story] (simply|more simply|in (simple|plain|easy|easier) (words|english))
    - means: slower
      say: ["[speak|talk|go|read] <degree> (slower|[more] slowly)", "slow [it] down", "[you're|you are] [going|talking|speaking] <degree> (too|not so) (fast|quick[ly])"]
    - means: faster
      say: ["[speak|talk|go|read] <degree> (faster|quicker|more quickly)", "speed [it] up", "[you're|you are] [going|talking|speaking] <degree> too slow[ly]"]
    - means: redraw
      say:
        - "[draw|pick|choose|name|try|take|give [us|me]] (another|different|new) (<prize>|one) [instead]"
        - draw again
        - (don't|do not|haven't|have not) (have|got) (that [one]|it|this one|{memento})
        - (can't|cannot|couldn't) find (that [one]|it|{memento})
        - "[<prize>|that one|{memento}] (missing|(not|isn't) in [the] box)"
    - means: pass
      say: [(I|I'll|I will) pass]
    - means: answer_that
      say:
        - "[you] (answer|take|handle|field|respond to|reply to) (that|this|it|him|her|them|{other}|question|what <who> asked) [one|question]"
        - "[what's|what is|<tell>] answer"
        - ([you] tell (him|her|them)|over to you|your turn|respond|reply|(question|one) for you|give (him|her|them|{other}) an answer)
    - means: nothing
      at: story
      say: ["(I don't know|no idea|good question|not sure)"]
    - means: answers
      say:
        - "[<tell>|whisper|[[have] you got] any|what (are|is|on)] [story|likely|prepared|private] (notes|hints|answers|(cheat|crib) sheet|background|details) [[likely|possible] questions|[about] (story|one)] [in my ear|privately]"
        - "[<tell>|what are] (likely|possible) questions"
        - brief me [privately] [on (<this_one>|story)]
        - what (might|will) they ask [me]
        - what should I know [about <this_one>]

    # The set runs the room.
    - means: going_out
      say:
        - (I'm|I am) (going|stepping|popping|nipping|heading) (out|next door) [for a <moment>]
        - (going|stepping|popping|nipping) out [for a <moment>]
        - leaving the room
        - (off|going) to (see|visit) the relatives
        - "[you] (run|take|mind|look after) [over] the (room|reception)"
    - means: back
      say: ["(I'm|I am) (back|here again) [again|in the room]", "(I've|I have) (returned|come back)", "operator (back|returning)", "(what|anything) did I miss"]
    - means: open_deck
      say: ["[the] deck [is] open", "open [the] deck"]
    - means: [memento, over]
      at: story
      say: ["(no [more|further]|(that's|that is) all the) questions"]
    - means: over
      at: contest
      say: ["(found|we have|we've got|I have|I've got|got) [it|{memento}]", "(here it is|ready|we have it)"]
    - means: tie
      say:
        - "[(it's|it is|we have) a] (tie|draw|dead heat) [between] [{held} {signals}]"
        - "{held} {signals} [are] (tie[d]|level|even|equal|draw|drew)"
        - "{soldier} (tie[s|d]|drew|draws|level) with {signals}"
        - (we're|we are|they're|they are|it's|it is) (tied|level)
    # Unasked, two Codes are two people calling out as they point.
    - means: tie
      at: asked_tied
      say: ["{held} {signals}"]

    # At any time.
    - means: say_again
      say:
        - repeat [for {other}|[the] [last] (<part>|line|question|rules|briefing|story|sentence|instruction[s]|order|end[ing])|yourself|what you [just] said] [again]
        - (say|read|play|tell|ask|run|hear|give|take|go (over|through)|explain) [that|it|[the] [last] (<part>|line|question|rule[s]|order|sentence|briefing|story|instruction[s])] [back|by] (again|once more|one more time|another time)
        - (once more|one more time|come again|[beg your] pardon|replay|read [that|it] back)
        - (didn't|did not|couldn't|could not) [quite] (hear|catch|get|understand) [you|[the] [last] (<part>|end)]
        - (I|we|they) missed (that|it|(the|that) [last] (end[ing]|<part>|start|beginning))
        - (what did|what'd|(who|which [one|soldier]) did) (you|it) [just] say
        - what was (that [order]|the (question|order)|(the|that) last <part>)
        - (did I say|say) what
        - (you said what|what was [that] you said|who was that)
        - last (<part>|line|sentence|instruction) again
        - go back over [last] (<part>|line|sentence|that)
        - ([go] back|rewind) (a|one) (line|sentence)
        - (say|start|read) [last] (line|sentence) (over|again)
        - (missed|didn't hear) (what you [just] said|[last] (order|line|sentence|instruction))
        - (wasn't|weren't|not) listening
        - what did you [just] ask
      shared: [again, what]
    - means: what_now
      say:
        - (now what|what next|what's next|what is next|what (comes|happens) (next|now|after this)|what now)
        - what (do|should|can|shall|must|am|are) (I|we) [(meant|supposed|need|have) to] (do|say|doing|saying|tell you) [next|{anything}]
        - how ((do|can|should) (I|we)|am I (meant|supposed) to) {anything}
        - how does (this|it) [<part>] work
        - (do|should|must) I (say|press|pick|choose|show|start|read|tell you) {anything}
        - what do I do if {anything}
        - (what|which) (commands|words) (can I (use|say)|do you (know|understand)|are there)
        - (what's|what is) (supposed to happen|my job|going on|happening|the (word|command) I need) [at this point]
        - (talk|walk|guide) me [through] [this|it|what I do]
        - (give me a hint|need a hint|where do (I|we) go from here|what are you waiting for)
        - are you waiting for (me|something) [to say something]
        - (what's|what is|what was|what are) [the|my] [next] (step|options|choices|command[s]|phrase[s]|word[s]|instructions) [again|for {anything}]
        - what do you (need|want) [from me|me to (say|do)]
        - "[<tell>|list] (options|commands|instructions)"
        - "[remind me|tell me] what (happens|to (do|say)|I (can|should|must) (do|say)|(I'm|I am) (meant|supposed) to (do|say|tell you)) [next|in this <part>]"
        - (I'm|I am|we're) (lost|stuck|confused)
        - (where (are|were) we|where (am|was) I) [up to|at|in the game]
        - (don't know|forgot[ten]|forget|not sure|can't remember) (what [(to|I) (say|do)|comes next]|the (word[s]|command|phrase))
        - is there (something|anything) I (need to|should|have to) (say|do)
        - (what|which) (phase|step|part) [is this|are we (in|on|at)]
      shared: ["[[I] need] [some] help [me [out]]", hello]
    - means: status
      say:
        - "[<tell>|what's|what is|what are|how's|how (is|are)|current] [current] (status|score[s]|standings|tally|totals|scoreboard|state of (play|the game)|summary|recap|sitrep|rundown|situation|leaderboard|points|count) [report|update|check|first|so far|again]"
        - (who's|who is) [the] [current] (<boss>|winning|ahead|leading|in (the lead|front|charge)) [again|this round|so far|at the moment]
        - who (has|holds|got) (what|[the] most) [<card>]
        - (who's got|who has got) (what|[the] most) [<card>]
        - how many [attuned] [<card>] ((does|do|has|have|is) (each [of them|one|soldier|player]|every(one|body)|they [all|each]|{other}) (have|got|hold|on|need)|each)
        - how many (<card>|<prize>) [are] left
        - (how|where) (do|does) (we|they|things|it|scores|hands|every(one|body)) stand
        - what (does|has) (every(one|body)|{other}) (have|got|hold)
        - what have you got [down] [for every(one|body)] [so far]
        - (is|has) (anyone|anybody) (on|reached) {times} [yet]
        - "<tell> <hands_held> [so far]"
        - "(<tell> what <who>|[<tell>] what (everyone|everybody)) [all] (has|have|holds|holding|got)"
        - "[<tell>] what <card> (they|<who>) [all] (has|have|holds|holding|got)"
        - (what|which) <card> (does|has|is) (<chief>|{other}) (have|got|hold|holding)
        - (what's|what is) (<chief>|{other}|every(one|body)) (holding|got|on|at)
        - "[<tell>] (where|how) (things|we|they|everyone|scores) (stand|are)"
        - (who's|who is|is (anyone|anybody)) (closest|close|nearest) [to (winning|{times})]
        - who has [the] (fewest|least) [<card>]
        - (has|have|did) (anyone|anybody|{other}) (won|win) [any] [yet]
        - has (anyone|anybody|{other}) got (any|{times}) [<card>|of (his|her|their) own] [yet]
        - how many (has|did) {other} (won|win)
        - is {other} [the] <boss>
        - who had [the] most
        - what was [the] score[s] [again]
        - (what's|what is) <card> count
        - where does that leave (us|everyone|them)
    - means: time_check
      say:
        - (<tell>|what's|what is|how's|how is) (tim(e|ing)|clock|schedule|eta) [check|left|remaining|looking]
        - tim(e|ing) (check|left|remaining|update|estimate)
        - how (long|much (time|longer|more)|many [more] minutes) [have we|do we|did we] [got|have|been (playing|going)|played] [left|to go|remaining|(will|is) (it|this|the rest|the game) [going to] (take|run|last)|(till|until|to) (the end|we finish)]
        - (are we|am I|will we) [running|going to] [finish] (overrun|keeping to (time|schedule)|(done|finished) soon|late|behind [schedule]|ahead of schedule|in time|on (time|schedule|track)|out of time|over time|okay for time)
        - how are we [doing] (for|on) time
        - "[<tell>] (when|what time) [do you (think|reckon)] [will|shall|can|do|does|should|are] (we|we'll|it|this) [likely|going|expect] (finish[ed]|end|done)"
        - "[<tell>|what's|what is] (estimated|expected) (finish|end) [time]"
        - "[what's|what is] (finish[ing]|end) time [looking like]"
        - (how far behind are we|[is there|do we have] (much|enough) time (left|remaining))
        - what time is it
        - (have we got|is there|do we have) (long|much longer) (left|to go)
        - how late (is|are) (this|it|we) running
      shared: ["(time|timing|eta)"]
    - means: [deny, cancel, correction]
      say:
        - (undo|revert|reverse|scrap|scratch|scrub|strike|delete|erase|disregard|ignore|belay|rewind|annul|retract) [[[the|that|my] last|that] [one|command|entry|step|thing|order|award|line|guess|scapegoat|<swap>]|what I (said|entered|told you)]
        - (cancel|remove|correct|fix|forget|take (back|away)|roll back) ((that|it|[the|that|my] last) [last] [one|command|entry|step|thing [I (said|entered)]|order|award|line]|what I (said|entered|told you))
        - (take|roll) (that|it|the last one) back
        - (go|step|take) back ((one|a) step|one)
        - (back (one|a) step|one step back|back up|take back)
        - "[made|last (one|entry)] (mistake|error)"
        - I (misread [<card>]|told you wrong|said (that|it) (by (accident|mistake)|too (early|soon)))
        - (not what I (said|meant|wanted)|[you] misheard|(you|you've) (heard|got) [it|that|me] wrong|misspoke)
        - (didn't|did not) (mean|say) (that|it|to {anything})
        - "[no] I (said|read|got|entered|did|reported) (that|it) wrong"
        - (gave|told) you [the] wrong (name|one|card|code|soldier|person)
        - (misread|misheard) [<card>]
        - got (it|that|those|them) (backwards|[the] (other|wrong) way (round|around))
        - (never|didn't|did not) (mean[t]) to say {anything}
      shared: [(go|step) back]
    - means: correction
      at: awarded, roll_call, waiting
      say:
        - "[I (named|said|gave|entered)] wrong (person|soldier|winner|one|man|card|code|signal|name|<prize>)"
        - (that's|that is|that was) (wrong|not right|not who won)
    - means: correction
      at: awarded
      say: ["it was {other} who (got|won|took) it"]
    - means: instead
      say:
        - "no (sorry|wait|I mean[t]) [I mean[t]|it's|it was] {soldier} [instead]"
        - "[no] (I meant|make (that|it)) {soldier} [instead]"
    - means: stand_by
      say:
        - (pause|standby|freeze|suspend) [it|everything|game|story|radio] [<moment>|while I {anything}]
        - (hang on|hold on|wait|hold [it]|give (me|us)|need|just|stop|bear with me) [for] (a|one|two|five|a few) <moment>
        - (don't|do not) (start|go on|move on|continue|close it) [<story>] [just] yet
        - "[still] not ready [yet]"
        - (pause|stop) for [a] ([tea|coffee|loo|toilet|bathroom] break|[cup of] (tea|coffee))
        - (tea|coffee|loo|toilet|bathroom) break
        - hold that thought
        - (wait|hang on|hold on) [{other}] still (deciding|thinking|counting|reading|talking|haggling)
        - (wait|hang on|hold on) [I] need to think
        - (take|have|need|taking|having) [a] [short|tea|coffee|loo|toilet|bathroom|(two|five|ten|fifteen) minute] (break|five|ten|breather|pause)
        - (time out|timeout|break time|hold everything|[put] [it|everything|game] on (hold|pause)|hold the game|bear with me|hang fire) [for <moment>|while I {anything}]
        - stop [the] (game|story|radio|talking|reading)
      shared: ["[just] (stop|wait|hang on|hold on|hold it|hold)", one (moment|second|sec|minute)]
    - means: cut
      say: ["cut cut [stop [everything|the game]]", "[make it] [proper] (emergency|safety) stop [the game]", stop everything]
    - means: resume
      at: stopped
      say:
        - (<onward>|resum(e|ing)|restart|unpause|play [on]|start [up] [again]|get going [again]|go) [[with] [the] (game|story|play[ing])] [again]
        - (pick [it] up|start [again]|continue|carry on|go on) [from] where (we|you|it) (left off|stopped|were|was)
        - (we're|we are|I'm|I am|every(one|body)) [all] (back|ready) [on]
        - (we're|we are|I'm|I am) [all] ready to (go|play|continue|carry on)
        - (<end> [the] (pause|break)|(pause|break) <ended>|back to (it|the game|the story|work)|game on|[take it] off (hold|pause)|off you go [again])
    - means: louder
      say:
        - "[make it|speak|talk|go|be] <degree> (louder|more loud[ly]) [than that]"
        - ((turn|bring|put|crank|pump|nudge|bump|whack|push) [it|<volume>|yourself|your voice] up [<volume>]|speak up|<volume> up)
        - ([need] more|raise|increase|higher|boost|up) <volume>
        - "[you're|you are|[your] <volume>] <degree> (too|very|bit|really) (quiet|soft|low|faint)"
        - (hard|difficult) to hear [you]
        - not loud enough
        - (a bit|a little) (quiet|faint)
        - up a (bit|little|notch|touch)
        - (they|we|I|nobody) (can't|cannot|can (barely|hardly)) hear [you|it] [at the back]
    - means: softer
      say:
        - "[make it|speak|talk|go|be] <degree> (softer|softly|quieter|less loud[ly]|more (quiet|soft|low)[ly]|lower)"
        - ((turn|bring|put|take|tone|dial|knock) [it|<volume>|yourself] down [<volume>]|<volume> down)
        - (less|lower|decrease|reduce|drop|down|ease off|dial back) [your] <volume>
        - (lower it|keep it down|no need to shout|dial (it|<volume>) back)
        - "[you're|you are|[your] <volume>] <degree> (too|very|bit|really|not so|not as) loud"
        - <volume> too high
        - (you're|you are) (deafening|blaring)
        - stop shouting
        - (that's|it's|that is) deafening
        - down a (bit|little|notch|touch)
    - means: static_off
      say:
        - (no [more]|kill|mute|stop|cut|lose|drop|remove|silence|disable|get rid of|enough [of]|[do] without|take (away|out)|sick of|don't (want|need|like)|cancel|end|pause|deactivate|(turn|switch|shut) off) <static>
        - "[turn|switch|shut|take] <static> (off|away)"
        - "<static> {anything} ((turn|switch|shut) it off|(drop|kill|stop|lose|get rid of) it)"
        - "[make] <static> (stop|go away|can go)"
        - "<static> (annoying|distracting|too much)"
    - means: static_on
      say:
        - ((bring|put) back|(turn|switch|put) [back] on|restore|enable|unmute|start|add|play|resume|activate|bring in|give (me|us)|have|want|need|some|more) <static> [again|underneath|back]
        - "[turn|switch|put|bring|get|want|fade] <static> (on|back [on|in]|going|running|up again) [again]"
        - <static> again
        - hear <static> again
        - (miss|liked) <static> [(turn|put|bring) it (on|back [on])]

    # The company, the house rules and the end.
    - means: has_left
      say:
        - "{soldier} (left|leav(es|ing)|gone|went|going|quit[s]|dropp(ed|ing) out|drops out|bailed|took off|had to (go|leave)|has to (go|leave)|needs to (go|leave)) [home|early|[the] game|for (the night|good|the evening)]"
        - "{soldier} ((not|isn't|no longer|stopped) playing [any more|anymore]|out of the game|sitting out|done playing [tonight]|not coming back|heading (home|off))"
        - (remove|drop) {soldier} from [the] (game|company)
        - (remove|(carry[ing] on|continu(e|ing)|play[ing] [on]) without) {soldier}
        - take {soldier} out of the game
        - count {soldier} out [from now on]
    - means: nothing
      say: ["down to {times} [players]"]
    - means: is_back
      say:
        - "{soldier} [came|come[s]|coming|reporting] back [in [the game]|with us|for duty|again]"
        - "{soldier} (return[s|ed]|rejoin[s|ed|ing]|(playing|here|in|joining|with us) again|here now)"
        - (add|put|bring|welcome|let|deal) ({soldier} back|back {soldier}) [in [the game]]
        - (add {soldier} [to the (game|company)] again|(count|deal) {soldier} in [again]|got {soldier} (back|again))
    - means: goal
      say:
        - "[<setting>|new] <goal> [back] [down|up] [should be|at|from {times} to] {number} [attuned] [<card>]"
        - (set|change|new) [the] <goal>
        - (play[ing] [up]|first [one]) to {number} [attuned] [<card>] [wins]
        - "[say|only need|need|make it] {number} [attuned] [<card>] ([will do] to win|enough|wins)"
    - means: out_of_time
      say:
        - (we're|we are|we've|we have|I'm|I am) [nearly|almost] [run[ning]] (out of|short (of|on)) time
        - (running (out of|short (of|on)) time|(time's|time is) [nearly|almost] up|no [more] time left)
    - means: last_transmission
      say:
        - "[make|call] [this|it|next [one]] (last|final) (<story>|one) [coming up]"
        - "[make] (next|this) (one|<story>) [will be|should be] (last|final) [one]"
        - "[only] [got] time for one more [<story>]"
        - "[only] [[have] time for] one (more|last|final) <story> [only|[and] [then] [we] (finish|stop|end|done)]"
        - "[only|do] one more [<story>] after this [one]"
        - do one (last|final) <story>
        - (finish|end|stop) [game] after (this|the next) [one|<story>]
        - after (this|the next) [one|<story>] (finish|end|stop) [game]
    - means: [confirm, over_and_out]
      say:
        - (end|finish|quit|wrap up|close) [the] (game|evening|session|night|whole thing)
        - (wrap (the game|the whole thing|everything) up|(done|finished) playing|(stop[ping]|done|finished) for (good|the night|tonight))
        - (<start>|straight to|go straight to) (end[ing]|epilogue|finale)
        - (epilogue|game over|call it a (night|day))
    - means: over_and_out
      at: debrief
      say: ["([all] done|finish[ed]|the end|that's (it|all)|shut down|switch off|goodbye|good night|exit|quit)", "<end> debrief"]
    - means: wins
      at: unnamed, epilogue, question
      say:
        - "{soldier} (win[s]|won|winner|victor|champion|came out on top|[who] got there first|did [it]|(got|has) [all] {times}|took the game|gets [his|her|their] name [back]) [game]"
        - (winner|give [it|the name] to|(name|victory|win|hono[u]r) [goes] to|it's|it is|(would|that'd) be|<picks>) {soldier}
        - <mark> {soldier} [as] winner
    - means: sound_off
      say: ["[<start>] (sound off|soundoff|voice (check|recognition)) [thing|again]", "learn [the] (players|soldiers|their|everyone's) voices"]
    - means: new_operator
      say: ["(change|switch|different|another) [of] operator[s]", "(learn|relearn) my voice", "taking over [as operator]"]

    # Answers.
    - means: [affirm, confirm]
      at: question
      say:
        - (yes|yeah|yep|yup|yea|aye|sure|correct|exactly|indeed|absolutely|definitely|certainly|of course|uh huh|okay|ok|right|roger|confirm[ed]|go ahead|do it|I did|you bet|you got it|go for it|do that|sounds good|I do|I am|why not|please do|I'm sure)
        - (that's|that is) (right|it|the one|fine|what I (said|meant))
        - I think so
        - (end it|finish [it]|finished|done)
    - means: [deny, cancel]
      at: question
      say:
        - (no|nope|nah|leave it|God no|not (at all|really|yet|now|that)|never mind|forget it|don't|do not|abort|cancel [that|it]|wrong|keep (playing|going)|carry on|continue [game|playing]|play on)
        - ((definitely|absolutely|certainly|afraid|rather|better) not|don't think so|no way|changed my mind|accident|mistake|don't (end|do|finish|change) (it|game|anything)|still me)
        - (not|isn't|wasn't) (right|correct|it|what I (said|meant))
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
