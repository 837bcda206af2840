"""Orders for any number of figures at once (T7-T9). Each is made of the orders for one."""
