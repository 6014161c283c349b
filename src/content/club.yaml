# Hosting the site for a club? These are the table rules that a visitor starts with.

table-rules:
  # Which tiles a blind pass uses: arriving, or across.
  blind: arriving
  # Whether three players pass with the empty seat: true or false.
  emptySeat: false
  # Whether a mush follows the courtesy pass: true or false.
  mush: false
