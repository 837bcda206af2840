switches:
  bandage_heal:
    text: "E6: what a bandage heals."
    values: [2d4, 1d6]
    needs: gear
  pipe_is_prize:
    text: "E12: whether the Pipe goes to each battle's winner and is not sold."
    values: [false, true]
    needs: shop
