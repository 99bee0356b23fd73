"""The dress rehearsal: whole evenings on the injected clock."""
