version: 1
about: Runs out of sight of where a pebble came from, and waits there.
blackboard: {thrower: [0, 0], refuge: [0, 0]}
on-event:
  - {of: pelted, into: {from: thrower}}
tree:
  sequence:
    - {pick: Cover, with: {from: $thrower}, into: refuge}
    - {do: MoveTo, with: {target: $refuge, run: true}}
    - {do: Wait, with: {seconds: 3}}
