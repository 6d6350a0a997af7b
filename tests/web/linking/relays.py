"""The Relays port, on brokers that remember all that they have passed on."""

from functools import partial

PAGE = "https://app.test/"


class Broker:
    def __init__(self, air):
        self._air = air
        self.is_up = True
        self.log = []  # (phone, topic, data)

    def publish(self, topic, data, phone=None):
        """With no phone, as any other user of it can."""
        self.log.append((phone, topic, data))
        for client in self._air.clients:
            if self in client.connected and topic in client.topics:
                self._air.on_relays.append(partial(client.hear, self, topic, data))


class Relays:
    page = PAGE

    def __init__(self, air, phone):
        self._air, self._phone = air, phone
        self.is_own = air.laptop
        self.hosts = ["laptop.test"] if air.laptop else ["one.test", "two.test", "stun.test"]

    def connect(self, listener):
        self._air.clients.append(client := Client(self._air, self._phone, listener))
        return client


class Client:
    def __init__(self, air, phone, listener):
        self._air, self.phone, self._listener = air, phone, listener
        self.topics, self.connected = set(), []

    def catch_up(self):
        """With the network, as a real one does by itself."""
        phone, before = self.phone, self.connected
        online = phone.in_range and phone.internet == "up"
        self.connected = [broker for broker in self._air.brokers if online and broker.is_up]
        if phone.asleep:
            return
        if any(broker not in before for broker in self.connected):
            phone.do(self._listener.status_is, "up")
        elif not self.connected:
            why = "down" if online else phone.internet if phone.in_range else "offline"
            phone.do(self._listener.status_is, why)

    def hear(self, broker, topic, data):
        if broker in self.connected and not self.phone.asleep:
            self.phone.do(self._listener.delivered, topic, data)

    def subscribe(self, topics):
        self.topics = set(topics)

    def publish(self, topic, data):
        for broker in self.connected:
            broker.publish(topic, data, self.phone)

    def doubt(self):
        pass

    def close(self):
        self._air.clients.remove(self)
        self.connected = []
