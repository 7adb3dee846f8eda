# A shop that stays open until the player sends it away.
# The pedlar and what he sells are both unset, so they differ from game to game.
version: 2
quest:
  id: qpedlar
  title: Proof Against Tigers
  translations:
    de: {text: Gefeit gegen Tiger, of: dbfjrhbf}
blackboard:
  enarrator: {name: narrator, type: character, builtin: narrator}
  epedlar: {name: pedlar, type: character}
  echarm: {name: charm, type: item}
  ewood: {name: wood, type: item, builtin: wood}
  eprice: {name: price, type: number, value: 30}
nodes:
  nstart:
    kind: start
    bonfire: grove
    hint: A pedlar has set up shop in the grove.
    next: npitch
    translations:
      de: {text: Im Hain hat jemand einen Bauchladen aufgeschlagen., of: gszlbpns}
  npedlar: {kind: property, entry: epedlar}
  nnarrator: {kind: property, entry: enarrator}
  ncharm: {kind: property, entry: echarm}
  nwood: {kind: property, entry: ewood}
  npitch:
    kind: dialog
    speaker: npedlar
    lines:
      - id: lpitch
        text: "Tiger trouble? Behold: one {charm}. I have carried it for years and not been eaten once."
        tags: [boast]
        translations:
          de: {text: "Ärger mit dem Tiger? Sieh her, ein Talisman: {charm}! Ich trage ihn seit Jahren und wurde kein einziges Mal gefressen.", of: zdskhqkv}
    next: nhaggle
  nhaggle:
    kind: choice
    answers:
      - id: abuy
        text: "I'll take one for {price, plural, one {# log} other {# logs}}."
        next: ndear
        translations:
          de: {text: "Ich nehme einen für {price, plural, one {# Scheit} other {# Scheite}}.", of: qdjwftbg}
      - id: adoubt
        text: "If it works, why are you selling it?"
        once: true
        next: ncaught
        translations:
          de: {text: "Wenn er wirkt, warum verkaufst du ihn?", of: nlrbqkfr}
      - id: acheaper
        text: "That is too much."
        if: {type: number, number: price, at-least: 15}
        reason:
          text: "{pedlar} will go no lower than {price}."
          translations:
            de: {text: "{pedlar} geht nicht unter {price}.", of: mvlrsbwx}
        next: nlower
        translations:
          de: {text: "Das ist zu viel.", of: pwppndws}
      - id: aprove
        text: "Show us that it works."
        once: true
        if: {type: game, name: HasTigers}
        reason:
          text: "There is no tiger in these woods."
          translations:
            de: {text: "In diesem Wald gibt es keinen Tiger.", of: hcmqbnhr}
        next: nwhistle
        translations:
          de: {text: "Zeig uns, dass er wirkt.", of: drzxcwkl}
      - id: alater
        text: "Another time."
        next: nthink
        translations:
          de: {text: "Ein andermal.", of: hmrcvgxh}
      - id: aleave
        text: "Pack up for good. We'll trust our legs."
        next: nbought
        translations:
          de: {text: "Pack ein und zieh weiter. Wir vertrauen unseren Beinen.", of: zdggccqs}
  ncaught:
    kind: dialog
    speaker: npedlar
    lines:
      - id: lcaught
        text: "Ah. A thinker. Thinkers get a special price, if they think quietly."
        translations:
          de: {text: "Ah. Ein Denker. Denker bekommen einen Sonderpreis, wenn sie leise denken.", of: pqmszfhw}
    next: nhaggled
  nhaggled:
    kind: set
    changes:
      - {id: shaggled, type: set, number: price, value: 10}
    next: nhaggle
  nlower:
    kind: set
    changes:
      - {id: slower, type: subtract, number: price, value: 5}
    next: ngrumble
  ngrumble:
    kind: dialog
    speaker: npedlar
    vary: turn
    lines:
      - id: lfine
        text: "{price}, then. But only because I like your hat."
        translations:
          de: {text: "Also gut, {price}. Aber nur, weil mir dein Hut gefällt.", of: ppmwbwmc}
      - id: lmule
        text: "{price}! And what shall I tell my mule?"
        tags: [wince]
        translations:
          de: {text: "{price}! Und was sage ich meinem Maultier?", of: mxbmlmjd}
      - id: lrobbed
        text: "{price, plural, one {# log} other {# logs}}. I have met bandits with more pity."
        tags: [wince]
        translations:
          de: {text: "{price, plural, one {# Scheit} other {# Scheite}}. Ich kenne Räuber mit mehr Mitleid.", of: wxtnclpr}
    next: nhaggle
  ndear:
    kind: trade
    asks:
      - {id: tdear, item: nwood, count: $price}
    offers:
      - {id: tcharm, item: ncharm}
    accepted: nsold
    declined: nhaggle
  nsold:
    kind: dialog
    speaker: npedlar
    lines:
      - id: lsold
        text: "{charm.count, plural, one {Wear it on the side that the tiger comes from.} other {That makes #. No tiger can count so high.}}"
        translations:
          de: {text: "{charm.count, plural, one {Trag ihn auf der Seite, von der der Tiger kommt.} other {Das macht #. So weit kann kein Tiger zählen.}}", of: tpghpjmx}
    next: nhaggle
  nwhistle:
    kind: dialog
    speaker: npedlar
    lines:
      - id: lwhistle
        text: "Gladly. Here, kitty, kitty! I shall watch from up this tree."
        tags: [whistle]
        translations:
          de: {text: "Gern. Komm, Miez, Miez! Ich sehe von diesem Baum aus zu.", of: bkrwkzwn}
    next: ncall
  ncall:
    kind: set
    changes:
      - {id: scall, type: game, name: CallTiger}
    next: nthink
  nthink:
    kind: bonfire
    bonfire: grove
    endless: true
    hint: "{pedlar} has the {charm} for sale at {price, plural, one {# log} other {# logs}}."
    next: ngreet
    translations:
      de: {text: "{pedlar} bietet den Talisman ({charm}) für {price, plural, one {# Scheit} other {# Scheite}} an.", of: hcqvgqxk}
  ngreet:
    kind: dialog
    speaker: npedlar
    vary: chance
    lines:
      - id: lback
        text: "Back again, and with {wood.count, plural, =0 {no wood at all} one {a whole log} other {# logs}}, I hear."
        weight: 3
        translations:
          de: {text: "Wieder da, und zwar {wood.count, plural, =0 {ganz ohne Holz} one {mit einem ganzen Scheit} other {mit # Scheiten}}, wie ich höre.", of: vxtzxdpm}
      - id: lfresh
        text: "Fresh luck, picked this morning!"
        translations:
          de: {text: "Frisches Glück, heute früh gepflückt!", of: fbpfkttx}
      - id: luneaten
        text: "Still uneaten, I see. No refunds."
        weight: 2
        if: {type: item, item: ncharm}
        translations:
          de: {text: "Noch nicht gefressen, wie ich sehe. Umtausch ausgeschlossen.", of: rmsskcgx}
    next: nhaggle
  nbought:
    kind: condition
    checks:
      - {id: cbought, type: item, item: ncharm}
    then: ncarry
    else: nlegs
  ncarry:
    kind: bonfire
    hint: Try out the {charm} on a walk.
    next: nproof
    translations:
      de: {text: "Probiere den Talisman ({charm}) auf einem Spaziergang aus.", of: grrdspsw}
  nproof:
    kind: dialog
    speaker: nnarrator
    lines:
      - id: lproof
        text: "Your footman arrives uneaten. The {charm} is passed from hand to hand in awe."
        translations:
          de: {text: "Dein Mann kommt ungefressen an. Ehrfürchtig geht der Talisman ({charm}) von Hand zu Hand.", of: jpvxprxz}
      - id: lran
        text: "He also ran the whole way, but nobody wants to hear about that."
        translations:
          de: {text: "Er ist auch den ganzen Weg gerannt, aber das will niemand hören.", of: wqfcrrfx}
    next: nfaith
  nfaith:
    kind: end
    outcome: "The camp swears by its {charm}."
    translations:
      de: {text: "Das Lager schwört auf seinen Talisman ({charm}).", of: kwvflxvl}
  nlegs:
    kind: end
    outcome: "You kept your wood, and your footmen keep running."
    translations:
      de: {text: "Du hast dein Holz behalten, und deine Leute rennen weiter.", of: qngrgbwc}
tests:
  - name: a doubter pays less
    give: {wood: 80}
    choose: [adoubt, abuy, accept, aleave]
    expect: {at: nfaith, has: {wood: 70, charm: 1}}
  - name: the shop stays open, and keeps its price
    give: {wood: 80}
    choose: [abuy, accept, acheaper, alater, abuy, accept, alater]
    expect: {at: nthink, has: {wood: 25, charm: 2, price: 25}}
  - name: haggling stops at ten
    choose: [acheaper, acheaper, acheaper, acheaper]
    expect: {has: {price: 10}, said: [lfine, lmule, lrobbed, lfine]}
  - name: a demonstration calls the tiger
    holds: [HasTigers]
    choose: [aprove]
    expect: {at: nthink, effects: [CallTiger]}
  - name: legs are free
    choose: [aleave]
    expect: {at: nlegs}
