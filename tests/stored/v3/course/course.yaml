title: Powers
pools: {power: 2}
assignments:
  - {id: midterm, title: Exam, exercises: [power], minutes: 90, hold: marks, hold_until: released}
