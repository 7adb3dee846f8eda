version: 1
about: Gathers wood and keeps away from tigers, by weighing what is worth most.
blackboard:
  tree: {type: point}
tree:
  # A rival needs a lead of 0.35 over what he is doing, so he finishes what he starts.
  with: {every: 0.1, inertia: 0.35}
  best:
    # Only a near tiger outweighs his work. Once he runs, a far one keeps him running.
    - name: Stay alive
      do: RunAway
      with: {until: 6}
      score: {of: Danger, with: {within: 6}, curve: [[0, 0], [0.05, 0.1], [0.3, 0.6], [0.4, 2]]}
    - name: Follow orders
      do: Obey
      score: [{of: Ordered}, 1.5]
    # From 12 logs, a felled tree is reason enough to go home.
    - name: Deliver
      score: {of: Load, curve: [[0, 0], [1, 0.1], [12, 0.4], [20, 0.7]]}
      sequence:
        - do: ReturnToStockpile
        - do: PlaceResourcesInStockpile
    - name: Chop
      score: 0.4
      sequence:
        # The nearest tree that no mate has claimed, and that is not near the tiger.
        - pick: Sources
          with: {within: 30}
          into: tree
          claim: true
          where: [{if: Reachable, with: {target: $tree}}]
          score:
            - {of: Distance, with: {to: $tree}, curve: [[0, 1], [40, 0.1]]}
            - {of: Danger, with: {at: $tree, within: 7}, curve: [[0, 1], [0.5, 0.05]]}
        - succeed: {do: Harvest, with: {target: $tree}}
    # With no tree of his own in range, he shares one, or looks farther.
    - name: Make do
      score: 0.2
      sequence:
        - do: SearchForResource
        - succeed:
            sequence:
              - do: MoveToSelectedResource
              - do: HarvestResource

tests:
  - name: a far tiger does not keep him from a tree, and a full load does
    script:
      Danger: [0.1]
      Ordered: [0]
      Load: [0, 20]
      Sources: [[[3, 4]]]
      Reachable: [success]
      Distance: [5]
      Harvest: [success]
      ReturnToStockpile: [running]
    expect:
      - Sources success, enter Harvest, Harvest success, exit Harvest, finish success
      - enter ReturnToStockpile, ReturnToStockpile running
