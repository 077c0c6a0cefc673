format: 1
title: A stored course
policy: {timezone: Europe/Berlin, grace_minutes: 15, percent_per_day: 10, slip_days: 1, counts: best}
assignments:
  - {id: one, title: One, exercises: [mul-backward, cube], due: "2030-01-15 23:59"}
