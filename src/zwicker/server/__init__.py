"""The web server: routes, and the live tables behind them."""
