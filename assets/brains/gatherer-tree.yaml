version: 1
about: Gathers wood and flees tigers, as a behavior tree.
tree:
  # The first branch that succeeds or runs wins, so the most urgent comes first.
  selector:
    # "both": an enemy interrupts the work below, and the all-clear ends the flight.
    - name: Stay alive
      abort: both
      sequence:
        - if: EnemyDetected
        - do: Flee
    - name: Follow orders
      abort: lower-priority
      sequence:
        - if: HasOrder
        - do: Obey
    - name: Gather
      sequence:
        # An order may have given him a target already.
        - selector:
            - all:
                - if: HasTarget
                - invert: {if: Full}
            - do: SearchForResource
              with: {detour: 2}
        # A tree that is gone is no reason to go home: he searches again.
        - succeed:
            sequence:
              - do: MoveToSelectedResource
              - do: HarvestResource
    - name: Deliver
      sequence:
        - if: Carrying
        - do: ReturnToStockpile
        - do: PlaceResourcesInStockpile

tests:
  - name: an enemy aborts the work, and the all-clear aborts the flight
    script:
      EnemyDetected: [failure, success, failure]
      HasOrder: [failure]
      HasTarget: [failure]
      SearchForResource: [success]
      MoveToSelectedResource: [running]
      Flee: [running]
    expect:
      - EnemyDetected failure, HasOrder failure, HasTarget failure, enter SearchForResource, SearchForResource success, exit SearchForResource, enter MoveToSelectedResource, MoveToSelectedResource running
      - EnemyDetected success, interrupt MoveToSelectedResource, enter Flee, Flee running
      - EnemyDetected failure, interrupt Flee, HasOrder failure, HasTarget failure, enter SearchForResource, SearchForResource success, exit SearchForResource, enter MoveToSelectedResource, MoveToSelectedResource running
  - name: takes his load home when there is nothing to search for
    script:
      EnemyDetected: [failure]
      HasOrder: [failure]
      HasTarget: [failure]
      SearchForResource: [failure]
      Carrying: [success]
      ReturnToStockpile: [running]
    expect:
      - EnemyDetected failure, HasOrder failure, HasTarget failure, enter SearchForResource, SearchForResource failure, exit SearchForResource, Carrying success, enter ReturnToStockpile, ReturnToStockpile running
