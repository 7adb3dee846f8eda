version: 1
about: Gathers wood by planning how to get home with some, and flees tigers.
tree:
  selector:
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
    - name: Work
      sequence:
        - name: Bring wood home
          with: {every: 0.5}
          facts:
            has-target: {if: HasTarget}
            at-target: {if: AtTarget}
            carrying: {if: Carrying}
            full: {if: Full}
            home: {if: AtStockpile}
          goal: [carrying, home]
          plan:
            - name: Find wood
              do: SearchForResource
              with: {detour: 2}
              needs: [not full]
              gives: [has-target]
            # These two may lose their tree. That must not put them out: he finds another.
            - name: Walk
              succeed: {do: MoveToSelectedResource}
              needs: [has-target]
              gives: [at-target, not home]
            - name: Chop
              succeed: {do: HarvestResource}
              needs: [has-target, at-target]
              gives: [carrying, full]
            - name: Go home
              do: ReturnToStockpile
              needs: [full]
              gives: [home]
            # Dear, so he does it only when he finds no more wood.
            - name: Make do
              do: ReturnToStockpile
              needs: [carrying]
              gives: [home]
              cost: 10
        - do: PlaceResourcesInStockpile

tests:
  - name: takes half a load home when he finds no more wood
    script:
      EnemyDetected: [failure]
      HasOrder: [failure]
      HasTarget: [failure]
      AtTarget: [failure]
      Carrying: [success]
      Full: [failure]
      AtStockpile: [failure]
      SearchForResource: [failure]
      ReturnToStockpile: [running]
    expect:
      - EnemyDetected failure, HasOrder failure, enter SearchForResource, SearchForResource failure, exit SearchForResource, enter ReturnToStockpile, ReturnToStockpile running
