"""The glue between PTB and the features: requests, replies, buttons, cards and forms."""
