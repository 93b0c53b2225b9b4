problem:
  type: select      # charge for 8 of the day's 24 hours
  count: 8
objectives:
  - {name: price, sense: min}   # EUR for an hour at 1 MW
  - {name: co2, sense: min}     # kg for the same
data:
  instance: day
  variable: hour
