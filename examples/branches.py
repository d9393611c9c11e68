from urllib.parse import quote

import requests

API = "https://git.example.com/api/v4"


def get_branch(project, branch):
    return requests.get(f"{API}/projects/{quote(project, safe='')}/branches/{branch}")
