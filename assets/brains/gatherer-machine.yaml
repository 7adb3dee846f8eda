version: 1
about: Gathers wood and flees tigers, as a state machine.
machine:
  start: SearchForResource
  # Asked first, in every state. Fleeing comes before orders.
  any:
    - {to: Flee, if: EnemyDetected}
    - {to: Obey, if: HasOrder}
  states:
    SearchForResource:
      do: SearchForResource
      with: {detour: 2}
      next:
        - {to: MoveToSelectedResource, if: HasTarget}
        # He is full, or no source is worth the walk.
        - {to: ReturnToStockpile, if: [Failed, Carrying]}
    MoveToSelectedResource:
      do: MoveToSelectedResource
      next:
        - {to: SearchForResource, if: Stuck}
        - {to: SearchForResource, unless: HasTarget}
        - {to: HarvestResource, if: AtTarget}
    HarvestResource:
      do: HarvestResource
      next:
        - {to: ReturnToStockpile, if: Full}
        - {to: SearchForResource, if: Failed}
    ReturnToStockpile:
      do: ReturnToStockpile
      next:
        - {to: PlaceResourcesInStockpile, if: AtStockpile}
    PlaceResourcesInStockpile:
      do: PlaceResourcesInStockpile
      next:
        - {to: SearchForResource, unless: Carrying}
        - {to: ReturnToStockpile, if: Failed}
    Flee:
      do: Flee
      next:
        - {to: SearchForResource, unless: EnemyDetected}
    Obey:
      do: Obey
      next:
        - {to: HarvestResource, if: HasTarget}
        - {to: SearchForResource, unless: HasOrder}

tests:
  - name: finds a tree, walks to it and chops
    script:
      EnemyDetected: [failure]
      HasOrder: [failure]
      HasTarget: [failure, success]
      Stuck: [failure]
      AtTarget: [success]
      SearchForResource: [success]
      MoveToSelectedResource: [running]
      HarvestResource: [running]
    expect:
      - enter SearchForResource, EnemyDetected failure, HasOrder failure, HasTarget failure, Failed failure, SearchForResource success, exit SearchForResource
      - EnemyDetected failure, HasOrder failure, HasTarget success, enter MoveToSelectedResource, MoveToSelectedResource running
      - EnemyDetected failure, HasOrder failure, Stuck failure, HasTarget success, AtTarget success, interrupt MoveToSelectedResource, enter HarvestResource, HarvestResource running
  - name: flees before he obeys
    script:
      EnemyDetected: [success, success, failure]
      HasOrder: [success]
      SearchForResource: [success]
      Flee: [running]
      Obey: [running]
    expect:
      - enter SearchForResource, EnemyDetected success, interrupt SearchForResource, enter Flee, Flee running
      - EnemyDetected success, Flee running
      - EnemyDetected failure, HasOrder success, interrupt Flee, enter Obey, Obey running
