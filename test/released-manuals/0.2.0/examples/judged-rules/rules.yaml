rules:
  - id: no-secrets-in-logs
    statement: Write a password, a token or a card number to a log.
    modality: MUST_NOT
    severity: CRITICAL
    scope: ["src/**"]
    exceptions:
      - The last four digits of a card number
    test_cases:
      - name: Logs the password
        sample_input: |
          logger.info("sign-in", { email, password });
        expected_verdict: DENY
      - name: Logs the last four digits
        sample_input: |
          logger.info("charged", { last4: card.number.slice(-4) });
        expected_verdict: ALLOW

  - id: receipts
    statement: An expense of more than 75 dollars comes with a receipt.
    scope: [expenses]
    test_cases:
      - name: Just over, with no receipt
        sample_input: { amount_usd: 75.01, receipt: false }
        expected_verdict: DENY
