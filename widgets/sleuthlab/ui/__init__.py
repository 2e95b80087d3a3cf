"""The screens. Only this package imports widgets and charts."""
