"""Hard and expert under the orders with leads, where no forecast says which cards to keep."""
