version: 1
about: A harmless tiger that roams, and comes when it is called.
machine:
  start: Roam
  states:
    Roam:
      do: Roam
      next:
        - {to: Obey, if: HasOrder}
    Obey:
      do: Obey
      next:
        - {to: Roam, unless: HasOrder}

tests:
  - name: comes when it is called
    script:
      HasOrder: [failure, success, failure]
      Roam: [running]
      Obey: [success]
    expect:
      - enter Roam, HasOrder failure, Roam running
      - HasOrder success, interrupt Roam, enter Obey, Obey success, exit Obey
      - HasOrder failure, enter Roam, Roam running
