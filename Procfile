web: exec python -m bot
