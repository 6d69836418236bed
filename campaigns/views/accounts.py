from django.contrib.auth import login, logout, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns.api.base import address_of
from campaigns.selectors import campaigns as selectors
from campaigns.services import accounts
from campaigns.services.submissions import secret_once
from campaigns.views.base import user_of
from campaigns.views.forms import AccountForm, CredentialsForm, SignInForm, TokenForm
from campaigns.views.once import acts_once

sign_in = acts_once(LoginView.as_view(template_name="accounts/sign_in.html", authentication_form=SignInForm))


@acts_once
def sign_up(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("account")
    accounts.require_open_sign_up()
    form = CredentialsForm(request.POST or None)
    if form.is_valid():
        with form.reporting():
            login(request, accounts.sign_up(address=address_of(request), **form.cleaned_data))
            return redirect("home")
    return render(request, "accounts/sign_up.html", {"form": form})


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        user = user_of(request)
        if user.is_guest and "confirmed" not in request.POST:
            return render(request, "accounts/sign_out.html")
        logout(request)
        accounts.after_signing_out(user)
    return redirect("home")


@acts_once
@login_required
def account(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    form = AccountForm(user, request.POST or None)
    if form.is_valid():
        with form.reporting():
            accounts.change_credentials(user=user, address=address_of(request), **form.cleaned_data)
            update_session_auth_hash(request, user)
            # A new password signs every other device out.
            accounts.after_signing_out(user)
            # In the address, since a message's cookie would be lost with the first response to a double tap.
            return redirect(f"{reverse('account')}?saved")
    return render(
        request, "accounts/account.html", {"form": form, "saved": "saved" in request.GET and not form.is_bound}
    )


@never_cache
@login_required
def tokens(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    form = TokenForm(user, request.POST or None)
    token = ""
    if form.is_valid():
        secret = secret_once(
            user=user,
            nonce=form.cleaned_data.pop("nonce"),
            purpose="token",
            store=lambda secret: accounts.create_token(user=user, secret=secret, **form.cleaned_data),
        )
        token = secret and accounts.TOKEN_PREFIX + secret
        form = TokenForm(user)
    context = {"form": form, "secret": token, "tokens": selectors.tokens(user), "revoked": "revoked" in request.GET}
    return render(request, "accounts/tokens.html", context)


@acts_once
@require_POST
@login_required
def revoke_token(request: HttpRequest, id: str) -> HttpResponse:
    accounts.revoke_token(user=user_of(request), token_id=id)
    return redirect(f"{reverse('tokens')}?revoked")
