version: 1
about: A gatherer who plans his day, and has been told that the old grove is cheap.
blackboard:
  grove: [30.5, 13]
  copse: [13.5, 17]
tree:
  sequence:
    - name: Bring a load home
      with: {every: 0.25}
      facts:
        gate-open: {if: Reachable, with: {target: $grove}}
        in-grove: {if: Compare, with: {of: {of: Distance, with: {to: $grove}}, is: <, value: 5}}
        in-copse: {if: Compare, with: {of: {of: Distance, with: {to: $copse}}, is: <, value: 5}}
        full: {if: Full}
        home: {if: AtStockpile}
      goal: [full, home]
      plan:
        - {name: Go to the grove, do: MoveTo, with: {target: $grove}, needs: [gate-open], gives: [in-grove, not home]}
        - name: Chop the grove
          needs: [in-grove]
          gives: [full]
          succeed:
            sequence: [{do: SearchForResource}, {do: MoveToSelectedResource}, {do: HarvestResource}]
        - {name: Go to the copse, do: MoveTo, with: {target: $copse}, gives: [in-copse, not home], cost: 5}
        - name: Chop the copse
          needs: [in-copse]
          gives: [full]
          cost: 5
          succeed:
            sequence: [{do: SearchForResource}, {do: MoveToSelectedResource}, {do: HarvestResource}]
        - {name: Go home, do: ReturnToStockpile, needs: [full], gives: [home]}
    - do: PlaceResourcesInStockpile
