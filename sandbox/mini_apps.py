"""What Telegram hands to a Mini App as it opens it."""

import hashlib
import hmac
import json
from urllib.parse import quote, urlencode

from sandbox.users import User


def init_data(token: str, user: User, now: float, start_param: str = "") -> str:
    fields = {
        "user": json.dumps(user.to_json(), ensure_ascii=False, separators=(",", ":")),
        "auth_date": str(int(now)),
        # For third parties. It is a part of what the hash covers.
        "signature": "not-a-signature",
        **({"start_param": start_param} if start_param else {}),
    }
    key = hmac.new(b"WebAppData", token.encode(), hashlib.sha256).digest()
    text = "\n".join(sorted(f"{name}={value}" for name, value in fields.items()))
    fields["hash"] = hmac.new(key, text.encode(), hashlib.sha256).hexdigest()
    return urlencode(fields, quote_via=quote)
