# The pedlar and what he sells are both unset, so they differ from game to game.
version: 1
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
        translations:
          de: {text: "Ärger mit dem Tiger? Sieh her, ein Talisman: {charm}! Ich trage ihn seit Jahren und wurde kein einziges Mal gefressen.", of: zdskhqkv}
    next: nhaggle
  nhaggle:
    kind: choice
    answers:
      - id: abuy
        text: "What does it cost?"
        next: nprice
        translations:
          de: {text: "Was kostet er?", of: fdmzkttt}
      - id: adoubt
        text: "Then why are you selling it?"
        once: true
        next: ncaught
        translations:
          de: {text: "Warum verkaufst du ihn dann?", of: fwllgmps}
      - id: aleave
        text: "We'll trust our legs."
        next: nlegs
        translations:
          de: {text: Wir vertrauen unseren Beinen., of: ztmwfkpz}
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
      - {id: shaggled, type: flag, flag: haggled}
    next: nhaggle
  nprice:
    kind: condition
    name: Cheap for hagglers and far walkers
    mode: any
    checks:
      - {id: chaggled, type: flag, flag: haggled}
      - {id: cfar, type: distance, at-least: 5000}
    then: ncheap
    else: ndear
  ncheap:
    kind: trade
    asks:
      - {id: tcheap, item: nwood, count: 15}
    offers:
      - {id: tbargain, item: ncharm}
    accepted: ncarry
    declined: nthink
  ndear:
    kind: trade
    asks:
      - {id: tdear, item: nwood, count: 80}
    offers:
      - {id: tcharm, item: ncharm}
    accepted: ncarry
    declined: nthink
  nthink:
    kind: bonfire
    bonfire: grove
    hint: "{pedlar} still has the {charm} for sale."
    next: npitch
    translations:
      de: {text: "{pedlar} bietet den Talisman ({charm}) noch immer an.", of: cdpkthmw}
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
    choose: [adoubt, abuy, accept]
    expect: {at: nfaith, has: {wood: 65, charm: 1}}
  - name: a believer pays in full
    give: {wood: 80}
    choose: [abuy, decline, abuy, accept]
    expect: {at: nfaith, has: {wood: 0}}
  - name: legs are free
    choose: [aleave]
    expect: {at: nlegs}
