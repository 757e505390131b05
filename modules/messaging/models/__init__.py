from core.outside.accounts import Account, AccountStatus
from modules.messaging.models.accounts import Encryption, MailAccount, Provider, SmsAccount
from modules.messaging.models.announcements import Announcement, AnnouncementStatus, Readership, Reading
from modules.messaging.models.deliveries import Channel, Delivery, DeliveryStatus
from modules.messaging.models.notices import Notice

__all__ = [
    "Account",
    "AccountStatus",
    "Announcement",
    "AnnouncementStatus",
    "Channel",
    "Delivery",
    "DeliveryStatus",
    "Encryption",
    "MailAccount",
    "Notice",
    "Provider",
    "Readership",
    "Reading",
    "SmsAccount",
]
