"""What people read: the catalogues, reasons, and a rule set in words."""
