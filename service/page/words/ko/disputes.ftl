### Disputes and corrections.
