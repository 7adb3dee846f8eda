version: 1
about: Walks its waypoints, and picks up the items that it comes near.
blackboard:
  activity: walk
tree:
  sequence:
    - {do: ChooseActivity, with: {entry: $activity}}
    # The activity opens one of the two branches.
    - selector:
        - name: Pick up
          sequence:
            - {if: Compare, with: {entry: $activity, value: pick-up}}
            - {do: Navigate, with: {to: item}}
            - do: PickUp
        - name: Walk
          sequence:
            - {if: Compare, with: {entry: $activity, value: walk}}
            - {do: Navigate, with: {to: waypoint}}

tests:
  - name: walks the waypoints
    script:
      ChooseActivity: [success]
      Navigate: [running]
    expect:
      - enter ChooseActivity, ChooseActivity success, exit ChooseActivity, Compare failure, Compare success, enter Navigate, Navigate running
  - name: fetches an item
    blackboard:
      activity: pick-up
    script:
      ChooseActivity: [success]
      Navigate: [running, success]
      PickUp: [success]
    expect:
      - enter ChooseActivity, ChooseActivity success, exit ChooseActivity, Compare success, enter Navigate, Navigate running
      - Navigate success, exit Navigate, enter PickUp, PickUp success, exit PickUp, finish success
