version: 1
about: A gatherer who weighs his choices, and thinks too much of a light load.
blackboard:
  tree: {type: point}
tree:
  with: {inertia: 0.4}
  best:
    - name: Deliver
      score: {of: Load, curve: [[0, 0], [2, 0.9], [20, 1]]}
      sequence:
        - do: ReturnToStockpile
        - do: PlaceResourcesInStockpile
    - name: Chop
      score: 0.4
      sequence:
        - pick: Sources
          into: tree
          claim: true
          score: {of: Distance, with: {to: $tree}, curve: [[0, 1], [30, 0.1]]}
        - succeed: {do: Harvest, with: {target: $tree}}
